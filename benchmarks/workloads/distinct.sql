CREATE VIEW orders AS FROM read_csv('SrcFiles/orders.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'order_id': 'BIGINT', 'customer_id': 'INTEGER', 'product': 'VARCHAR', 'status': 'VARCHAR',
    'qty': 'INTEGER', 'price': 'DECIMAL(10,2)', 'discount': 'DECIMAL(4,2)', 'order_date': 'DATE',
    'note': 'VARCHAR'});

COPY (
  SELECT DISTINCT product, status FROM orders ORDER BY ALL
) TO 'TgtFiles/offers.out' (FORMAT csv, HEADER false);
