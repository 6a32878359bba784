CREATE VIEW orders AS FROM read_csv('SrcFiles/orders.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'order_id': 'DECIMAL(15,0)', 'customer_id': 'DECIMAL(10,0)', 'product': 'VARCHAR',
    'status': 'VARCHAR', 'qty': 'DECIMAL(10,0)', 'price': 'DECIMAL(10,2)', 'discount': 'DECIMAL(4,2)',
    'order_date': 'DATE', 'note': 'VARCHAR'});

COPY (
  SELECT customer_id, order_id, price FROM orders ORDER BY customer_id, order_id
) TO 'TgtFiles/sorted_orders.out' (FORMAT csv, HEADER false);
