# Starts the JVM. The launcher that sources this has set $lib, $archive and $samples.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
java=$(command -v "$java") || { echo "powerlift: no Java found. Install JDK 17 or later, or set JAVA_HOME." >&2; exit 3; }

# In the C locale, Java 17 cannot read arguments or file names beyond ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
  C | POSIX) if [ -n "${LC_ALL:-}" ]; then export LC_ALL=C.UTF-8; else export LC_CTYPE=C.UTF-8; fi ;;
esac

bin=${BASH_SOURCE%/*}
flags=("@$bin/jvm.options" -cp "$lib/*")
case "${POWERLIFT_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}" in
  *-XX:+Use*GC*) ;;
  *) flags+=("@$bin/collector.options") ;;
esac
# On all but huge exports, validate ends before the optimizing compiler has earned back its time. The quick one inlines as usual.
[ "${1:-}" != validate ] || flags+=(-XX:TieredStopAtLevel=1 -XX:C1MaxInlineSize=35)

# Records the classes that a run of the sample loads. The stamp has the time of the Java that made the archive, and
# stays when that fails, so that a Java which cannot make one is asked only once.
make_archive() (
  umask 077
  mkdir -p "${archive%/*}" && rm -f "$archive" && touch "$archive.made" && touch -r "$java" "$archive.java" &&
    scratch=$(mktemp -d "$archive.XXXXXX") || exit 0
  trap 'rm -rf "$scratch"' EXIT
  cp -R "$samples/payroll/root" "$scratch/root" && chmod -R u+w "$scratch" &&
    POWERLIFT_CACHE=$scratch POWERLIFT_PROFILE= "$java" "${flags[@]}" -XX:TieredStopAtLevel=1 \
      -XX:ArchiveClassesAtExit="$scratch/new.jsa" io.powerlift.cli.Rehearsal \
      run "$samples/payroll/payroll.xml" --root "$scratch/root" &&
    mv "$scratch/new.jsa" "$archive"
)

if [ "${POWERLIFT_CDS:-on}" != off ]; then
  if [ "$lib" -nt "$archive.made" ] || [ "$java" -nt "$archive.java" ] || [ "$java" -ot "$archive.java" ]; then
    if [[ $("$java" -version 2>&1) =~ version\ \"([0-9]|1[0-6])[.\"-] ]]; then
      echo "powerlift: $java is too old. Install JDK 17 or later, or set JAVA_HOME to one." >&2
      exit 3
    fi
    make_archive </dev/null >/dev/null 2>&1 || true
  fi
  [ ! -f "$archive" ] || flags+=(-XX:SharedArchiveFile="$archive")
fi

set -f
exec "$java" "${flags[@]}" ${POWERLIFT_OPTS:-} io.powerlift.cli.Main "$@"
