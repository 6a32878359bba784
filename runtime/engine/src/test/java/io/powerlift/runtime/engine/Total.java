package io.powerlift.runtime.engine;

import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.value.Text;

/** A group of items by name. */
class Total extends GroupRow<Item> {
    static final Layout<Total> LAYOUT = Layout.of(Total::new);

    Text name;
    long count;
    private long lastId;
    private double sum;

    @Override
    public boolean isPlain() {
        return true;
    }

    @Override
    public void readKey(FieldReader key) {
        name = key.string();
    }

    @Override
    public void add(Item row) {
        count++;
        lastId = row.id;
        sum += row.amount;
    }

    @Override
    public void read(FieldReader in) {
        count = in.integer();
        lastId = in.integer();
        sum = in.number();
    }

    @Override
    public void write(FieldWriter out) {
        out.integer(count);
        out.integer(lastId);
        out.number(sum);
    }

    @Override
    public String toString() {
        return name + " " + count + " " + lastId + " " + sum;
    }
}
