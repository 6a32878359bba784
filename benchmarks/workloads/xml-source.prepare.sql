CREATE VIEW orders AS FROM read_csv('SrcFiles/orders.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'order_id': 'BIGINT', 'customer_id': 'INTEGER', 'product': 'VARCHAR', 'status': 'VARCHAR',
    'qty': 'INTEGER', 'price': 'DECIMAL(10,2)', 'discount': 'DECIMAL(4,2)', 'order_date': 'DATE', 'note': 'VARCHAR'});
CREATE VIEW customers AS FROM read_csv('SrcFiles/customers.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'customer_id': 'INTEGER', 'name': 'VARCHAR', 'region': 'VARCHAR', 'segment': 'VARCHAR'});

COPY (
  SELECT '<Customers>'
  UNION ALL (
    SELECT printf('<Customer id="%d"><Name>%s</Name><Region>%s</Region>%s</Customer>', customer_id, name, region,
      string_agg(printf(
        e'\n  <Order number="%d" status="%s"><Product>%s</Product><Quantity>%d</Quantity><Price>%s</Price><Date>%s</Date></Order>',
        order_id, status, product, qty, price::VARCHAR, order_date::VARCHAR), '' ORDER BY order_id))
    FROM orders JOIN customers USING (customer_id) WHERE order_id % 5 < 2
    GROUP BY customer_id, name, region ORDER BY customer_id)
  UNION ALL SELECT '</Customers>'
) TO 'SrcFiles/customer_orders.xml' (FORMAT csv, HEADER false, QUOTE '');
