CREATE VIEW orders AS FROM read_csv('SrcFiles/orders.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'order_id': 'BIGINT', 'customer_id': 'INTEGER', 'product': 'VARCHAR', 'status': 'VARCHAR',
    'qty': 'INTEGER', 'price': 'DECIMAL(10,2)', 'discount': 'DECIMAL(4,2)', 'order_date': 'DATE', 'note': 'VARCHAR'});
CREATE VIEW claims AS FROM read_csv('SrcFiles/claims.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '',
  columns = {'claim_id': 'INTEGER', 'claimed_order': 'BIGINT'});

COPY (
  SELECT claim_id, orders.* FROM claims JOIN orders ON order_id = claimed_order
) TO 'TgtFiles/claimed_orders.out' (FORMAT csv, HEADER false);
