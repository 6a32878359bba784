-- As many claims as orders, each for an order picked by a hash.
COPY (
  SELECT row_number() OVER (), first_order + hash(line) % orders
  FROM read_csv('SrcFiles/orders.csv', auto_detect = false, header = false, delim = '|', columns = {'line': 'VARCHAR'}),
    (SELECT min(column0)::UBIGINT AS first_order, count(*)::UBIGINT AS orders FROM read_csv('SrcFiles/orders.csv', header = false))
) TO 'SrcFiles/claims.csv' (FORMAT csv, HEADER false);
