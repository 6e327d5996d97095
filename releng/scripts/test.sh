# Running the checks and tests. tests/NAME holds the tests of the bundle org.diorama.NAME.

junit=$tools/junit-platform-console-standalone.jar
engines=$tools/engines/jme3-core.jar:$tools/engines/jme3-terrain.jar:$tools/engines/gdx.jar:$tools/engines/detour.jar$bullet

# Installs Blender, and into .cache/peers three.js, Khronos's validator and two glTF compressors, with the scripts that call them.
need_peers() {
  need_packages blender
  mkdir -p "$cache/peers"
  cp "$root"/tests/scene/peers/* "$cache/peers"
  (cd "$cache/peers" && npm install --ignore-scripts --no-audit --no-fund --loglevel=error >&2) ||
    fail "three.js and the glTF validator could not be installed."
}

# Adds to $properties what the long acceptance tests install into and run on: the archives, a newer Eclipse, other Javas.
need_hosts() {
  local linux=linux-64 java25
  [ "$(uname -m)" = x86_64 ] || linux=linux-aarch64
  java25=$(find_java 25 $linux)
  properties+=(-Ddiorama.java17="$(find_java 17 $linux)" -Ddiorama.java25="$java25")
  if [ $linux = linux-64 ]; then
    need_packages wine
    properties+=(-Ddiorama.javaForWindows="$(find_java 17 win-64)")
    if [ -n "$java25" ]; then
      JAVA_HOME=$java25 maven -f releng/newer/pom.xml verify
      properties+=(-Ddiorama.newer="$root/releng/newer/target/products/org.diorama.newer/linux/gtk/x86_64")
    fi
  fi
}

# Installs what the tests of one folder need, and adds to $properties where they find it.
prepare_tests() {
  case $1 in
    cli) need_packages gl git ;;
    engines) need_packages gl xvfb ;;
    render) need_packages gl ;;
    scene) need_packages gl chromium ffmpeg ;;
    viewer | viewport) need_packages gl gtk xvfb ;;
    acceptance) need_packages gl gtk xvfb weston git ;;
  esac
  [ "$long" = true ] || return 0
  case $1 in
    gltf) need_packages blender ;;
    scene)
      need_peers
      properties+=(-Ddiorama.recentFfmpeg="$(find_recent_ffmpeg)") ;;
    terrain.io)
      need_packages gdal
      properties+=(-Ddiorama.gdalPython="$gdal_python") ;;
    acceptance)
      is_built && [ "$(ls -d "$root"/dist/*.zip 2>/dev/null | head -1)" -nt "$stamp" ] || build_dist >/dev/null
      [ "$(uname)" != Linux ] || need_hosts ;;
  esac
}

# test_folder NAME [CLASS]: compiles the tests in tests/NAME without Maven, and runs them with JUnit's console launcher.
test_folder() {
  local classes=$root/target/quick/tests pattern=${2-} sources=("$root/tests/support" "$root/tests/$1") run=$java path
  case $1 in
    acceptance)
      build_if_stale
      path=$(class_path "$(product org.diorama.ide)"/plugins/org.diorama.{*.jar,game_*})
      sources+=("$root/tests/driver/src")
      if [ -n "$pattern" ] && [ ! -f "$root/tests/acceptance/org/diorama/acceptance/${pattern%Test}Test.java" ]; then
        properties+=(-Ddiorama.test.only="$pattern")
        pattern=InstalledIdeTest
      fi ;;
    project) need_libraries; path=$(compile_bundles $(cd "$root/bundles" && echo org.*)) ;;
    engines) need_libraries; build_puppets; path=$(compile_bundles org.diorama.cli) ;;
    cli | scene | physics) need_libraries; path=$(compile_bundles "org.diorama.$1" org.diorama.scene org.diorama.physics) ;;
    *) need_libraries; path=$(compile_bundles "org.diorama.$1") ;;
  esac
  path+=:$(libraries):$junit:$engines
  # Other folders borrow the helpers that make terrains.
  compile "$classes" "$path" -nowarn -sourcepath "$root/tests/terrain" "${sources[@]}"
  case $(uname):$1 in Linux:acceptance | Linux:view*) run=$root/releng/xvfb/bin/java ;; esac
  cd "$root"
  "$run" -ea -Xmx2g -Djava.awt.headless=true -Ddiorama.root="$root" "${properties[@]}" -cp "$classes:$path" \
    org.junit.platform.console.ConsoleLauncher execute --disable-banner --details summary --fail-if-no-tests \
    --scan-class-path "$classes" --include-classname ".*$pattern.*" --exclude-package org.diorama.driver
}

run_tests() {
  local long=false timeout=10m name names
  if [ "${1-}" = --long ]; then
    long=true timeout=60m
    shift
  fi
  local properties=(-Ddiorama.test.long=$long -Djunit.jupiter.execution.timeout.default=$timeout)
  names=$(cd "$root/tests" && ls -d */org | cut -d/ -f1 | grep -vxE 'bin|support')
  if [ $# = 0 ]; then
    for name in $names; do prepare_tests "$name"; done
    build verify "${properties[@]}"
  elif grep -qxF -- "$1" <<<"$names"; then
    prepare_tests "$1"
    test_folder "$@"
  else
    say "diorama: '$1' has no tests. Choose from:" $names
    exit 2
  fi
}
