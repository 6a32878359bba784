CREATE VIEW orders AS FROM read_csv('SrcFiles/orders.csv',
  auto_detect = false, header = false, delim = ',', quote = '', escape = '', dateformat = '%m/%d/%Y',
  columns = {'order_id': 'BIGINT', 'customer_id': 'INTEGER', 'product': 'VARCHAR', 'status': 'VARCHAR',
    'qty': 'INTEGER', 'price': 'DECIMAL(10,2)', 'discount': 'DECIMAL(4,2)', 'order_date': 'DATE', 'note': 'VARCHAR'});

-- Code page 037, for the characters that the orders hold.
CREATE MACRO ebcdic(text) AS array_to_string([to_hex(CASE
    WHEN c = ' ' THEN 64 WHEN c = '-' THEN 96 WHEN c <= '9' THEN ascii(c) + 192
    ELSE ascii(upper(c)) + if(upper(c) <= 'I', 64, if(upper(c) <= 'R', 71, 79)) + if(c <= 'Z', 64, 0) END)
  FOR c IN string_split(text, '')], '');
CREATE MACRO zoned(digits) AS regexp_replace(digits, '(.)', 'F\1', 'g');

CREATE TABLE names AS SELECT product, status, ebcdic(rpad(product, 24, ' ') || rpad(status, 10, ' ')) AS encoded
  FROM (SELECT DISTINCT product, status FROM orders);
CREATE TABLE days AS SELECT order_date, zoned(strftime(order_date, '%Y%m%d')) AS day
  FROM (SELECT DISTINCT order_date FROM orders);

COPY (
  SELECT unhex(printf('%011dF%08X%sF0F%dC%d%09dC%03dC%s',
    order_id, customer_id, encoded, qty // 10, qty % 10, (price * 100)::BIGINT, (discount * 100)::BIGINT, day))
  FROM orders JOIN names USING (product, status) JOIN days USING (order_date)
) TO 'SrcFiles/host_orders.dat' (FORMAT blob);
