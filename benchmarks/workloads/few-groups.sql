CREATE VIEW orders AS FROM read_csv('SrcFiles/orders.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'order_id': 'BIGINT', 'customer_id': 'INTEGER', 'product': 'VARCHAR', 'status': 'VARCHAR',
    'qty': 'INTEGER', 'price': 'DECIMAL(10,2)', 'discount': 'DECIMAL(4,2)', 'order_date': 'DATE',
    'note': 'VARCHAR'});

COPY (
  SELECT status, sum(qty), sum(qty * price), round(sum(qty * price * (1 - discount)), 2),
    avg(price)::DECIMAL(10,2), count(*)
  FROM orders GROUP BY ALL
) TO 'TgtFiles/status_totals.out' (FORMAT csv, HEADER false);
