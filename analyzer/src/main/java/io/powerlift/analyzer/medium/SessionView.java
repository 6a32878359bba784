package io.powerlift.analyzer.medium;

import io.powerlift.analyzer.expression.Dialect;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Settings;
import java.util.List;

/**
 * What a medium may need to know of the whole session.
 *
 * @param settings with the configuration object's properties already under {@code config}
 * @param qualifiers every qualifier of the mapping
 * @param targets every linked target
 */
public record SessionView(
        SessionSettings settings, Dialect dialect, List<Endpoint> qualifiers, List<Endpoint> targets) {
    /** Those of the session's Properties tab. */
    public Settings properties() {
        return settings.settings();
    }
}
