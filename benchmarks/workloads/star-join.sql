CREATE VIEW orders AS FROM read_csv('SrcFiles/orders.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'order_id': 'BIGINT', 'customer_id': 'INTEGER', 'product': 'VARCHAR', 'status': 'VARCHAR',
    'qty': 'INTEGER', 'price': 'DECIMAL(10,2)', 'discount': 'DECIMAL(4,2)', 'order_date': 'DATE',
    'note': 'VARCHAR'});
CREATE VIEW fees AS FROM read_csv('SrcFiles/fees.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'fee_product': 'VARCHAR', 'fee_status': 'VARCHAR', 'fee': 'INTEGER'});
CREATE VIEW customers AS FROM read_csv('SrcFiles/customers.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'id': 'INTEGER', 'name': 'VARCHAR', 'region': 'VARCHAR', 'segment': 'VARCHAR'});

COPY (
  SELECT order_id, name, region, price, fee
  FROM orders JOIN fees ON fee_product = product AND fee_status = status JOIN customers ON id = customer_id
) TO 'TgtFiles/facts.out' (FORMAT csv, HEADER false);
