package io.powerlift.runtime.jdbc;

import io.powerlift.runtime.file.FileTarget;
import io.powerlift.runtime.file.Location;
import io.powerlift.runtime.file.WriteOptions;
import io.powerlift.runtime.file.layout.Delimited;
import io.powerlift.runtime.file.layout.FileLayout;
import io.powerlift.runtime.file.layout.Notation;
import io.powerlift.runtime.jdbc.table.TableColumn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A relational target that the command line bound to a file: CSV in the form that the embedded database reads. */
final class TargetAsFile {
    private TargetAsFile() {}

    static FileTarget of(TableTarget target) {
        List<TableColumn> columns = target.table().columns();
        Map<String, Notation> dates = new HashMap<>();
        for (TableColumn column : columns) {
            if (column.type() == TableColumn.Type.TIMESTAMP && column.scale() > 0) {
                dates.put(column.name(), notation(column.scale() > 6 ? ".NS" : column.scale() > 3 ? ".US" : ".MS"));
            }
        }
        FileLayout layout = new FileLayout(
                Delimited.COMMA_QUOTED,
                "UTF-8",
                0,
                List.of(),
                notation(""),
                dates,
                target.table().fields());
        WriteOptions options = new WriteOptions(false, false, WriteOptions.Names.BARE, "", "");
        return new FileTarget(
                target.name(),
                List.of(Location.file("$PMTargetFileDir", target.name())),
                options,
                target.rejectFile(),
                layout);
    }

    private static Notation notation(String fraction) {
        return new Notation("YYYY-MM-DD HH24:MI:SS" + fraction, "", ".");
    }
}
