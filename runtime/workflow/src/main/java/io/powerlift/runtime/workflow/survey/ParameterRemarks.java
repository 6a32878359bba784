package io.powerlift.runtime.workflow.survey;

import io.powerlift.runtime.value.Spelling;
import io.powerlift.runtime.workflow.options.RunOption;
import io.powerlift.runtime.workflow.parameter.Namespace;
import io.powerlift.runtime.workflow.parameter.ParameterFile;
import io.powerlift.runtime.workflow.parameter.ParameterFile.Section;
import io.powerlift.runtime.workflow.parameter.Variable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Finds what was given to a run and has no effect on it. */
final class ParameterRemarks {
    private final Survey survey;
    private final List<Namespace> scopes = new ArrayList<>();
    private final Map<Path, ParameterFile> files = new LinkedHashMap<>();
    private final Map<String, Section> applied = new LinkedHashMap<>();

    ParameterRemarks(Survey survey) {
        this.survey = survey;
        scopes.add(survey.names);
        for (Step step : survey.steps) {
            if (step.names() != null) {
                scopes.add(step.names());
            }
        }
        for (Namespace scope : scopes) {
            for (ParameterFile file : scope.given().files()) {
                files.putIfAbsent(file.path(), file);
            }
            for (Section section : scope.given().sections()) {
                applied.putIfAbsent(section.source(), section);
            }
        }
    }

    /** A file often serves many workflows, so these are worth telling only in a dry run. */
    List<String> unmatchedHeadings() {
        return files.values().stream()
                .flatMap(file -> file.sections().stream())
                .filter(section -> !applied.containsKey(section.source()))
                .map(section -> section.source() + ": [" + section.heading() + "]")
                .toList();
    }

    /** What is most likely a slip. */
    List<String> mistakes() {
        List<String> mistakes = new ArrayList<>();
        for (ParameterFile file : files.values()) {
            mistakes.addAll(file.slips());
            addMistakes(file, mistakes);
        }
        for (Section section : applied.values()) {
            section.entries().forEach((name, given) -> {
                if (name.strip().startsWith("$") && !name.equals(name.strip())) {
                    mistakes.add(given.source() + ": '" + name + "' is ignored, as its blank is part of the name.");
                }
            });
        }
        for (String name : survey.host.options().pairs(RunOption.PARAM).keySet()) {
            if (name.contains("$$") && scopes.stream().noneMatch(scope -> scope.uses(name))) {
                List<String> declared = scopes.stream()
                        .flatMap(scope -> scope.variables().stream())
                        .map(Variable::name)
                        .toList();
                mistakes.add(
                        "--param " + name + ": nothing in this run declares it." + Spelling.didYouMean(name, declared));
            }
        }
        return mistakes;
    }

    private void addMistakes(ParameterFile file, List<String> mistakes) {
        Set<String> headings = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Namespace scope : scopes) {
            headings.addAll(scope.place().ownHeadings());
        }
        boolean anyApplies = false;
        for (Section section : file.sections()) {
            boolean applies = applied.containsKey(section.source());
            anyApplies |= applies;
            if (!applies && headings.contains(section.heading())) {
                mistakes.add(
                        section.source() + ": [" + section.heading() + "] is ignored: headings are case-sensitive.");
            } else if (!applies && headings.contains(section.heading().strip())) {
                mistakes.add(section.source() + ": [" + section.heading()
                        + "] is ignored, as its blank is part of the name.");
            }
        }
        for (Section section : file.ignored()) {
            if (section.heading().isEmpty()) {
                mistakes.add(
                        section.source() + ": entries above the first heading are ignored. Put [Global] above them.");
            } else if (headings.contains(section.heading()) || section.heading().equals("Global")) {
                mistakes.add(section.source() + ": [" + section.heading() + "] is ignored, as it came before.");
            }
        }
        if (!anyApplies) {
            mistakes.add("No heading of " + file.path() + " applies to this run. --dry-run lists them.");
        }
    }
}
