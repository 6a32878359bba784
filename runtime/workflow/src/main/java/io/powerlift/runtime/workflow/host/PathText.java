package io.powerlift.runtime.workflow.host;

import java.io.File;
import java.util.ArrayDeque;
import java.util.Deque;

/** Paths of any system, as text. */
final class PathText {
    static final boolean WINDOWS = File.separatorChar == '\\';

    private PathText() {}

    static boolean isWithin(String path, String directory, boolean ignoreCase) {
        return path.regionMatches(ignoreCase, 0, directory, 0, directory.length())
                && (path.length() == directory.length() || path.charAt(directory.length()) == '/');
    }

    /** Keeps the two backslashes that start a network share's name, which two slashes need not be. */
    static String slashed(String path) {
        return path.startsWith("\\\\") ? "\\\\" + path.substring(2).replace('\\', '/') : path.replace('\\', '/');
    }

    /** With forward slashes, and without dot segments or a slash at the end. It cannot climb above its start. */
    static String tidy(String written) {
        String path = slashed(written);
        String start = path.startsWith("\\\\") ? "/" : hasDrive(path) ? path.substring(0, 2) : "";
        Deque<String> segments = new ArrayDeque<>();
        for (String segment : path.substring(start.isEmpty() ? 0 : 2).split("/", -1)) {
            if (segment.equals("..")) {
                segments.pollLast();
            } else if (!segment.isEmpty() && !segment.equals(".")) {
                segments.add(segment);
            }
        }
        return segments.isEmpty() ? start : start + "/" + String.join("/", segments);
    }

    static boolean isAbsolute(String path) {
        return path.startsWith("/") || path.startsWith("\\\\") || hasDrive(path);
    }

    static boolean isLocal(String tidyPath) {
        return WINDOWS || !(hasDrive(tidyPath) || tidyPath.startsWith("//"));
    }

    static boolean hasDrive(String path) {
        return path.length() >= 2 && path.charAt(1) == ':' && Character.isLetter(path.charAt(0));
    }
}
