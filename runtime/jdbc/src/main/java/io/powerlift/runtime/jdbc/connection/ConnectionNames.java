package io.powerlift.runtime.jdbc.connection;

import io.powerlift.runtime.jdbc.connection.DatabaseBinding.Role;
import io.powerlift.runtime.jdbc.connection.DatabaseBinding.TableUse;
import io.powerlift.runtime.session.SessionContext;
import io.powerlift.runtime.value.SessionFailure;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;

/** Works out which connection a reference means in one run. It opens none. */
public final class ConnectionNames {
    private ConnectionNames() {}

    /** Messages call the object that asks by its purpose. */
    public static String resolve(DatabaseRef database, String purpose, SessionContext session) {
        String name = database.connection();
        if (!DatabaseRef.isVariable(name)) {
            return DatabaseRef.bareName(session.expandStrictly(name));
        }
        Role role = name.equalsIgnoreCase(DatabaseRef.SOURCE) ? Role.SOURCE : Role.TARGET;
        TreeSet<String> candidates = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (DatabaseBinding binding : bindings(session)) {
            for (TableUse use : binding.tables()) {
                if (use.role() == role && !DatabaseRef.isVariable(use.database().connection())) {
                    candidates.add(resolve(use.database(), binding.name(), session));
                }
            }
        }
        if (candidates.size() != 1) {
            throw new SessionFailure(
                    "TM_6190 Cannot tell which connection " + name + " means for " + purpose + ": the session's "
                            + role.name().toLowerCase(Locale.ROOT) + "s use "
                            + (candidates.isEmpty() ? "none" : String.join(" and ", candidates))
                            + ". Set the session's '" + name + " connection value', or name the connection.");
        }
        return candidates.first();
    }

    static List<DatabaseBinding> bindings(SessionContext session) {
        return session.bindings().stream()
                .filter(DatabaseBinding.class::isInstance)
                .map(DatabaseBinding.class::cast)
                .toList();
    }
}
