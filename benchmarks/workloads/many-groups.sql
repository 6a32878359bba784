CREATE VIEW orders AS FROM read_csv('SrcFiles/orders.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'order_id': 'BIGINT', 'customer_id': 'INTEGER', 'product': 'VARCHAR', 'status': 'VARCHAR',
    'qty': 'INTEGER', 'price': 'DOUBLE', 'discount': 'DOUBLE', 'order_date': 'DATE', 'note': 'VARCHAR'});

COPY (
  SELECT order_id - order_id % 4 AS basket, max(product), sum(qty * price)::DECIMAL(14,2), max(order_date), min(note)
  FROM orders GROUP BY basket
) TO 'TgtFiles/baskets.out' (FORMAT csv, HEADER false);
