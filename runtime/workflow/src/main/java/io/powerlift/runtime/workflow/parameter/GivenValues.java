package io.powerlift.runtime.workflow.parameter;

import io.powerlift.runtime.workflow.host.Host;
import io.powerlift.runtime.workflow.options.RunOption;
import io.powerlift.runtime.workflow.parameter.ParameterFile.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What {@code --param} and the parameter files give to one place. */
public final class GivenValues {
    private final Map<String, String> options;
    private final List<ParameterFile> files;
    private final List<Section> own = new ArrayList<>();
    private final List<Section> applying = new ArrayList<>();

    /** The first file wins. */
    GivenValues(Host host, Place place, List<ParameterFile> files) {
        this.options = host.options().pairs(RunOption.PARAM);
        this.files = files;
        for (ParameterFile file : files) {
            own.addAll(file.sections(place.ownHeadings()));
            applying.addAll(file.applying(place, host.options().value(RunOption.SERVICE)));
        }
        for (Map.Entry<String, String> option : options.entrySet()) {
            host.console().guard(option.getKey(), option.getValue());
        }
        for (Section section : applying) {
            section.entries().forEach((name, given) -> host.console().guard(name, given.text()));
        }
    }

    public Optional<Given> find(String name) {
        String option = options.get(name);
        return option != null && isValue(option) ? Optional.of(new Given(option, "--param")) : find(name, applying);
    }

    /** Whether a heading of this very place, not of one around it, gives the name a value. */
    boolean isOwn(String name) {
        return find(name, own).isPresent();
    }

    public List<ParameterFile> files() {
        return files;
    }

    public List<Section> sections() {
        return applying;
    }

    static Optional<Given> find(String name, List<Section> sections) {
        for (Section section : sections) {
            Given given = section.entries().get(name);
            if (given != null && isValue(given.text())) {
                return Optional.of(given);
            }
        }
        return Optional.empty();
    }

    private static boolean isValue(String text) {
        return !text.isEmpty() && !text.equalsIgnoreCase("<null>");
    }
}
