# What the machine must provide: Java, Maven 3.9, npm and a few system libraries.

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
cache=$root/.cache
maven_version=3.9.16
# The system's packages install GDAL's bindings for this Python, which need not be the first on the PATH.
gdal_python=${DIORAMA_GDAL_PYTHON:-/usr/bin/python3}

say() { printf '%s\n' "$*" >&2; }
fail() { say "diorama: $*"; exit 1; }

# Prints the path of a Maven 3.9 or later, fetching one with the installed Maven if that is older.
find_maven() {
  local own=$cache/apache-maven-$maven_version/bin/mvn
  if [ ! -x "$own" ]; then
    command -v mvn >/dev/null || fail "Maven is not on the PATH. Any version will do."
    # An older Maven cannot load this project's extensions, so it runs outside the checkout.
    local scratch
    scratch=$(mktemp -d)
    if (cd "$scratch" && mvn -B --version 2>/dev/null) | grep -E 'Apache Maven 3\.(9|[1-9][0-9])\.' >/dev/null; then
      own=mvn
    else
      say "Fetching Maven $maven_version"
      (cd "$scratch" && mvn -B -q org.apache.maven.plugins:maven-dependency-plugin:2.8:copy \
        -Dartifact="org.apache.maven:apache-maven:$maven_version:tar.gz:bin" -DoutputDirectory=.) >&2 ||
        fail "Maven $maven_version could not be fetched."
      mkdir -p "$cache"
      tar -xzf "$scratch"/apache-maven-*.tar.gz -C "$cache"
    fi
    rm -rf "$scratch"
  fi
  printf '%s\n' "$own"
}

# Runs Maven on the checkout, and keeps its output in a log. It shows the tests, or else the errors of a failed build.
maven() {
  local mvn log=$cache/maven.log
  mvn=$(find_maven)
  mkdir -p "$cache"
  (cd "$root" && "$mvn" -B --no-transfer-progress "$@") 2>&1 | tee "$log" | sed -n '/ T E S T S$/,$p' || {
    grep -q ' T E S T S$' "$log" ||
      { grep -E -A3 '^\[(ERROR|WARN)' "$log" || cat "$log"; } | grep -v 'osgi\.platform' | sed -n 1,80p >&2
    fail "The build failed. The whole log is in $log"
  }
}

# find_java VERSION PLATFORM: prints the home of that Java, by conda's name for the platform. It takes an installed one,
# or fetches conda-forge's with micromamba. Without either it prints nothing, and the tests that need it are skipped.
find_java() {
  local home own=$cache/java-$1-$2
  for home in /usr/lib/jvm/*; do
    if [[ $2 == linux-* ]] && grep -qs "^JAVA_VERSION=\"$1[.\"]" "$home/release"; then
      printf '%s\n' "$home"
      return
    fi
  done
  if [ ! -d "$own" ] && command -v micromamba >/dev/null; then
    say "Fetching Java $1 for $2"
    micromamba create -q -y -p "$own" --platform "$2" --override-channels -c conda-forge "openjdk=$1" >&2
  fi
  for home in "$own"/lib/jvm "$own"/Library/lib/jvm; do
    [ ! -d "$home" ] || { printf '%s\n' "$home"; return; }
  done
  say "Tests that need Java $1 for $2 are skipped. Install micromamba, or put that JDK in $own/lib/jvm"
}

# Prints the path of conda-forge's ffmpeg, which is newer than most systems' own, or nothing without micromamba.
find_recent_ffmpeg() {
  local own=$cache/ffmpeg
  if [ ! -d "$own" ] && command -v micromamba >/dev/null; then
    say "Fetching a recent ffmpeg"
    micromamba create -q -y -p "$own" --override-channels -c conda-forge "ffmpeg>=7.1" >&2
  fi
  [ ! -x "$own/bin/ffmpeg" ] || printf '%s\n' "$own/bin/ffmpeg"
}

has_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p | grep -F "$1" >/dev/null; }

# Installs what is missing of the named needs where that needs no password, and otherwise prints the command.
need_packages() {
  [ "$(uname)" = Linux ] || return 0
  local need apt="" dnf="" pacman=""
  want() { apt+=" $1" dnf+=" $2" pacman+=" $3"; }
  for need in "$@"; do
    case $need in
      gl)
        has_library libEGL.so.1 && has_library libGL.so.1 && has_library libEGL_ ||
          want "libgl1 libgl1-mesa-dri libglx-mesa0 libegl1 libegl-mesa0" "mesa-libGL mesa-libEGL mesa-dri-drivers" \
            "mesa libglvnd" ;;
      gtk)
        has_library libgtk-3.so.0 ||
          want "libgtk-3-0 librsvg2-common fonts-dejavu-core adwaita-icon-theme" \
            "gtk3 dejavu-sans-fonts adwaita-icon-theme" "gtk3 ttf-dejavu adwaita-icon-theme" ;;
      xvfb)
        hash Xvfb xvfb-run xauth xdotool openbox 2>/dev/null ||
          want "xvfb xauth xdotool openbox" "xorg-x11-server-Xvfb xorg-x11-xauth xdotool openbox" \
            "xorg-server-xvfb xorg-xauth xdotool openbox" ;;
      blender) hash blender 2>/dev/null || want "blender python3-numpy" "blender python3-numpy" "blender python-numpy" ;;
      gdal) "$gdal_python" -c "import numpy, osgeo.gdal" 2>/dev/null ||
        want "python3-gdal python3-numpy" "python3-gdal python3-numpy" "python-gdal python-numpy" ;;
      ffmpeg) hash ffmpeg 2>/dev/null || want ffmpeg ffmpeg-free ffmpeg ;;
      wine) hash wine 2>/dev/null || want "wine wine64" wine wine ;;
      node) hash node npm 2>/dev/null || want "nodejs npm" "nodejs npm" "nodejs npm" ;;
      chromium | git | weston) hash "$need" 2>/dev/null || want "$need" "$need" "$need" ;;
    esac
  done
  [ -n "$apt" ] || return 0

  local install
  if command -v apt-get >/dev/null; then
    install="apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends$apt"
  elif command -v dnf >/dev/null; then
    install="dnf install -y$dnf"
  elif command -v pacman >/dev/null; then
    install="pacman -S --needed --noconfirm$pacman"
  else
    say "These Debian packages, or your system's equivalents, seem to be missing:$apt"
    return 0
  fi
  if [ "$(id -u)" = 0 ]; then
    say "Installing system packages: $install"
    sh -c "$install" >&2
  elif sudo -n true 2>/dev/null; then
    say "Installing system packages: $install"
    sudo -n sh -c "$install" >&2
  else
    fail "System packages are missing. Install them with:"$'\n'"  sudo sh -c '$install'"
  fi
}
