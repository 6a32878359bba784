CREATE VIEW orders AS FROM read_csv('SrcFiles/orders.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'order_id': 'BIGINT', 'customer_id': 'INTEGER', 'product': 'VARCHAR', 'status': 'VARCHAR',
    'qty': 'INTEGER', 'price': 'DECIMAL(10,2)', 'discount': 'DECIMAL(4,2)', 'order_date': 'DATE', 'note': 'VARCHAR'});
CREATE VIEW customers AS FROM read_csv('SrcFiles/customers.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'customer_id': 'INTEGER', 'name': 'VARCHAR', 'region': 'VARCHAR', 'segment': 'VARCHAR'});

COPY (
  SELECT order_id, customer_id, product, status, qty, price, order_date FROM orders WHERE order_id % 5 < 2 ORDER BY order_id
) TO 'SrcFiles/recent_orders.csv' (FORMAT csv, HEADER false, DATEFORMAT '%m/%d/%Y');

COPY (
  SELECT customer_id, name, region FROM customers SEMI JOIN orders USING (customer_id) ORDER BY customer_id
) TO 'SrcFiles/regional_customers.csv' (FORMAT csv, HEADER false);
