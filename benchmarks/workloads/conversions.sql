CREATE VIEW orders AS FROM read_csv('SrcFiles/orders.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'order_id': 'VARCHAR', 'customer_id': 'VARCHAR', 'product': 'VARCHAR', 'status': 'VARCHAR',
    'qty': 'VARCHAR', 'price': 'VARCHAR', 'discount': 'VARCHAR', 'order_date': 'VARCHAR', 'note': 'VARCHAR'});

COPY (
  SELECT order_id::BIGINT, try_cast(qty AS INTEGER), try_cast(price AS DECIMAL(10,2)), try_strptime(order_date, '%m/%d/%Y')::DATE,
    (discount::DECIMAL(4,2) * 100)::INTEGER
  FROM orders
) TO 'TgtFiles/typed.out' (FORMAT csv, HEADER false);
