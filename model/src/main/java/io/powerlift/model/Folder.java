package io.powerlift.model;

import java.util.List;

/**
 * A repository folder, as one export declares it.
 *
 * @param repository the name of the repository that it was exported from
 */
public record Folder(String name, String repository, List<Member> members, Settings settings, Origin origin)
        implements Declared {

    public List<Declared> members(Kind kind) {
        return members.stream()
                .filter(member -> member.kind() == kind)
                .map(Member::definition)
                .toList();
    }

    Folder with(List<Member> otherMembers) {
        return new Folder(name, repository, List.copyOf(otherMembers), settings, origin);
    }

    /** An object of the folder: a definition of its kind, or a {@link Shortcut} to one. */
    public record Member(Kind kind, Declared definition) {}

    /** Each kind has names of its own. */
    public enum Kind {
        SOURCE,
        TARGET,
        TRANSFORMATION,
        FUNCTION,
        MAPPLET,
        MAPPING,
        CONFIG,
        SCHEDULER,
        TASK,
        SESSION,
        WORKLET,
        WORKFLOW
    }
}
