package io.powerlift.model.expression;

import java.util.List;

/** Cuts an expression into tokens. Comments and strings are read in one pass, since each may hold the other's marks. */
final class Lexer {
    private static final List<String> SYMBOLS = List.of(
            "||", "<=", ">=", "<>", "!=", "^=", "<", ">", "=", "+", "-", "*", "/", "%", "(", ")", ",", ":", ".");
    private static final char NO_BREAK_SPACE = 0xA0;

    private final String text;
    private int position;

    Lexer(String text) {
        this.text = text;
    }

    Token next() {
        skipBlanksAndComments();
        int start = position;
        if (start == text.length()) {
            return token(Token.Kind.END, start);
        }
        char first = at(start);
        if (first == '\'') {
            return string(start);
        }
        if (isDigit(first) || (first == '.' && isDigit(at(start + 1)))) {
            return number(start);
        }
        return isNamePart(first) ? name(start) : symbol(start);
    }

    private void skipBlanksAndComments() {
        boolean inComment = false;
        for (; position < text.length(); position++) {
            char next = at(position);
            inComment = next != '\n'
                    && next != '\r'
                    && (inComment || text.startsWith("--", position) || text.startsWith("//", position));
            if (!inComment && !isBlank(next)) {
                return;
            }
        }
    }

    private Token string(int start) {
        position = text.indexOf('\'', start + 1) + 1;
        if (position == 0) {
            throw new SyntaxException(
                    "This string has no closing quote. Write a quote inside a string as CHR(39).",
                    start,
                    text.length());
        }
        return new Token(Token.Kind.STRING, text.substring(start + 1, position - 1), start, position);
    }

    private Token number(int start) {
        skipDigits();
        if (at(position) == '.') {
            position++;
            skipDigits();
        }
        int exponent = position + (at(position + 1) == '+' || at(position + 1) == '-' ? 2 : 1);
        if ((at(position) == 'e' || at(position) == 'E') && isDigit(at(exponent))) {
            position = exponent;
            skipDigits();
        }
        return token(Token.Kind.NUMBER, start);
    }

    private void skipDigits() {
        while (isDigit(at(position))) {
            position++;
        }
    }

    /** A name takes in dotted parts, as in {@code $Task.Status} and {@code LKP.name}. */
    private Token name(int start) {
        while (isNamePart(at(position)) || (at(position) == '.' && isNamePart(at(position + 1)))) {
            position++;
        }
        return token(Token.Kind.NAME, start);
    }

    private Token symbol(int start) {
        if (text.startsWith("/*", start)) {
            throw new SyntaxException("A comment starts with -- or // and ends with its line.", start, start + 2);
        }
        if (at(start) == '"') {
            throw new SyntaxException("Strings take single quotes, and names none.", start, start + 1);
        }
        for (String symbol : SYMBOLS) {
            if (text.startsWith(symbol, start)) {
                position += symbol.length();
                return token(Token.Kind.SYMBOL, start);
            }
        }
        throw new SyntaxException("The character " + at(start) + " means nothing here.", start, start + 1);
    }

    private Token token(Token.Kind kind, int start) {
        return new Token(kind, text.substring(start, position), start, position);
    }

    private char at(int index) {
        return index < text.length() ? text.charAt(index) : ' ';
    }

    private static boolean isBlank(char character) {
        return Character.isWhitespace(character) || character == NO_BREAK_SPACE;
    }

    private static boolean isDigit(char character) {
        return character >= '0' && character <= '9';
    }

    /** Anything beyond ASCII counts: ports imported from a file's header can start with its byte order mark. */
    private static boolean isNamePart(char character) {
        return character > 127
                ? !isBlank(character)
                : Character.isLetterOrDigit(character) || "_$#@".indexOf(character) >= 0;
    }
}
