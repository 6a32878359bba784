CREATE VIEW orders AS FROM read_csv('SrcFiles/orders.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'order_id': 'BIGINT', 'customer_id': 'INTEGER', 'product': 'VARCHAR', 'status': 'VARCHAR',
    'qty': 'INTEGER', 'price': 'DECIMAL(10,2)', 'discount': 'DECIMAL(4,2)', 'order_date': 'DATE',
    'note': 'VARCHAR'});

COPY (
  SELECT order_id, substr(product, 1, instr(product, '-') - 1), lpad(customer_id::VARCHAR, 10, '0'), lower(replace(product, '-', ' ')),
    coalesce(replace(trim(note), 'delivery', 'dlv'), 'none'),
    CASE status WHEN 'new' THEN 'N' WHEN 'shipped' THEN 'S' WHEN 'delivered' THEN 'D' WHEN 'cancelled' THEN 'C' ELSE 'R' END,
    (status IN ('new', 'shipped'))::INTEGER
  FROM orders
) TO 'TgtFiles/clean.out' (FORMAT csv, HEADER false);
