package io.powerlift.runtime.file;

import io.powerlift.runtime.connector.SourceBinding;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.session.SessionContext;
import java.util.List;
import java.util.Map;

/** A qualifier or lookup of tables, each of which {@code --file} may replace by a CSV file with a header. */
public interface TableInput extends SourceBinding {
    /** The columns of each table, by the name of its instance. */
    Map<String, List<Column>> columnsByInstance();

    /** Whether it takes the rows of one table as they come, each port from the column of its name. */
    default boolean takesRowsAsTheyAre(SessionContext session) {
        return false;
    }
}
