CREATE VIEW regional_customers AS FROM read_csv('SrcFiles/regional_customers.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'customer_id': 'INTEGER', 'name': 'VARCHAR', 'region': 'VARCHAR'});
CREATE VIEW recent_orders AS FROM read_csv('SrcFiles/recent_orders.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'order_id': 'BIGINT', 'customer_id': 'INTEGER', 'product': 'VARCHAR', 'status': 'VARCHAR',
    'qty': 'INTEGER', 'price': 'DECIMAL(10,2)', 'order_date': 'DATE'});
CREATE MACRO escaped(text) AS replace(replace(replace(text, '&', '&amp;'), '<', '&lt;'), '"', '&quot;');

-- Both files are in the order of their keys. Unlike an XML target, this looks for neither duplicates nor orphans.
COPY (
  SELECT markup FROM (
    SELECT 0 AS customer_id, 0 AS place, e'<?xml version="1.0" encoding="UTF-8" standalone="no"?>\n'
      || '<Customers xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">' AS markup
    UNION ALL
    SELECT customer_id, 0, concat('  <Customer id="', customer_id, e'">\n    <Name>', escaped(name),
      e'</Name>\n    <Region>', escaped(region), '</Region>')
    FROM regional_customers
    UNION ALL
    SELECT customer_id, order_id, concat('    <Order number="', order_id, '" status="', escaped(status),
      e'">\n      <Product>', escaped(product), e'</Product>\n      <Quantity>', qty, e'</Quantity>\n      <Price>', price,
      e'</Price>\n      <Date>', order_date, e'</Date>\n    </Order>')
    FROM recent_orders
    UNION ALL
    SELECT customer_id, 9223372036854775807, '  </Customer>' FROM regional_customers
    UNION ALL
    SELECT 2147483647, 0, '</Customers>')
  ORDER BY customer_id, place
) TO 'TgtFiles/order_book.xml' (FORMAT csv, HEADER false, QUOTE '');
