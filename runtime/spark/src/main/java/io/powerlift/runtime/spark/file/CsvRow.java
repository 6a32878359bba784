package io.powerlift.runtime.spark.file;

import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.value.Nulls;
import io.powerlift.runtime.value.SessionFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A row of any columns, which it reads into a line that the embedded database loads without loss. */
final class CsvRow extends Row {
    String line = "";

    private final List<Column> columns;

    CsvRow(List<Column> columns) {
        this.columns = columns;
    }

    static String header(List<Column> columns) {
        return columns.stream().map(column -> quoted(column.name())).collect(Collectors.joining(",", "", "\n"));
    }

    @Override
    public void read(FieldReader in) {
        List<String> fields = new ArrayList<>();
        for (Column column : columns) {
            Object value = value(column, in);
            fields.add(value == null ? "" : quoted(value.toString()));
        }
        // A last comma keeps a lone NULL from being an empty line, which is skipped.
        line = String.join(",", fields) + ",\n";
    }

    private static @Nullable Object value(Column column, FieldReader in) {
        return switch (column.type()) {
            case INTEGER ->
                Optional.of(in.integer()).filter(value -> !Nulls.isNull(value)).orElse(null);
            case DOUBLE ->
                Optional.of(in.number()).filter(value -> !Nulls.isNull(value)).orElse(null);
            case BIGINT -> in.bigint();
            case DECIMAL -> in.decimal();
            case STRING -> in.string();
            case DATE -> in.date();
            case BINARY ->
                throw new SessionFailure("The binary column " + column.name()
                        + " cannot be read from Parquet through a query. Bind a flat file source to the file.");
        };
    }

    private static String quoted(String text) {
        return '"' + text.replace("\"", "\"\"") + '"';
    }

    @Override
    public void write(FieldWriter out) {
        throw new UnsupportedOperationException();
    }
}
