package io.powerlift.runtime.connector;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;

/** Words for the file system's exceptions, whose own message is often just the path. */
public final class FileErrors {
    private FileErrors() {}

    /** A whole message. A scheduler often starts a job in the C locale, where Java has no file names beyond ASCII. */
    public static String describe(InvalidPathException error) {
        boolean ascii = error.getInput().chars().allMatch(character -> character < 0x80);
        return "'" + error.getInput() + "' cannot be a file name here: " + error.getReason() + "."
                + (ascii ? "" : " For names beyond ASCII, start Java in a UTF-8 locale, as with LC_ALL=C.UTF-8.");
    }

    public static String reason(IOException error) {
        if (error instanceof NoSuchFileException) {
            return "no such file or directory";
        } else if (error instanceof AccessDeniedException) {
            return "permission denied";
        } else if (error instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        } else if (error instanceof CharacterCodingException) {
            return "it is not UTF-8 text. Save it as UTF-8, not as Unicode or ANSI (in PowerShell, with Out-File -Encoding utf8)";
        } else if (error instanceof FileSystemException failure && failure.getReason() != null) {
            return failure.getReason();
        }
        return String.valueOf(error.getMessage());
    }
}
