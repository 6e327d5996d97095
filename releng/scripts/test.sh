# Running the checks and tests. tests/NAME holds the tests of the bundle org.diorama.NAME.

junit=$tools/junit-platform-console-standalone.jar
engines=$tools/engines/jme3-core.jar:$tools/engines/jme3-terrain.jar:$tools/engines/gdx.jar

check_generated_model() {
  local fresh=$root/target/model
  rm -rf "$fresh"
  generate_model "$fresh"
  diff -r "$fresh/src-gen" "$root/bundles/org.diorama.model/src-gen" >&2 ||
    fail "The generated EMF code does not match the .ecore. Run ./diorama generate"
}

# Blender, Chromium and ffmpeg, and in .cache/peers three.js and Khronos's validator with the scripts that call them.
need_peers() {
  need_packages blender chromium ffmpeg node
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

# run_junit CLASS_PATH CLASS_PATTERN FOLDER...
run_junit() {
  local path=$1:$junit:$engines pattern=$2 classes=$root/target/quick/tests folder sources=() display=()
  local properties=(-Ddiorama.bare="$(product org.diorama.bare)" -Ddiorama.ide="$(product org.diorama.ide)")
  shift 2
  for folder in "$@"; do
    [ "$folder" = driver ] || sources+=("$root/tests/$folder")
  done
  compile "$classes" "$path" -nowarn "${sources[@]}"
  if [ "$long" = true ] && [[ " $* " == *" gltf "* || " $* " == *" scene "* ]]; then
    need_peers
  elif [[ " $* " == *" scene "* ]]; then
    need_packages ffmpeg
  fi
  if [ "$long" = true ] && [[ " $* " == *" scene "* ]]; then
    properties+=(-Ddiorama.recentFfmpeg="$(find_recent_ffmpeg)")
  fi
  if [ "$long" = true ] && [[ " $* " == *" terrain.io "* ]]; then
    need_packages gdal
    properties+=(-Ddiorama.gdalPython="$gdal_python")
  fi
  if [[ " $* " == *" acceptance "* ]]; then
    # The driver's tests run inside the IDE that the acceptance tests install and start.
    compile "$root/target/quick/driver" "$path" -nowarn "$root/tests/driver/src" "$root/tests/support"
    need_packages weston
    if [ "$long" = true ] && [ "$(uname)" = Linux ]; then
      need_hosts
    fi
  fi
  if [[ " $* " == *" acceptance "* || " $* " == *" view"* ]] && [ "$(uname)" = Linux ]; then
    need_packages gl gtk xvfb
    display=(env -u WAYLAND_DISPLAY GDK_BACKEND=x11 LC_ALL=C.UTF-8 xvfb-run -a -s "-screen 0 1600x1000x24 -noreset")
  fi
  (cd "$root" && ${display[@]+"${display[@]}"} "$java" -ea -Xmx2g -Djava.awt.headless=true \
    -Ddiorama.root="$root" -Ddiorama.test.long="$long" -Ddiorama.test.only="${only-}" "${properties[@]}" \
    -cp "$classes:$path" org.diorama.testing.RunTests "$classes" "$pattern")
}

run_tests() {
  long=false
  if [ "${1-}" = --long ]; then
    long=true
    shift
  fi
  local path
  if [ $# = 0 ] || [ "$1" = acceptance ]; then
    need_packages gl gtk xvfb
    if [ $# = 0 ]; then
      say "Checking format and style"
      maven -N spotless:check checkstyle:check
    fi
    if [ "$long" = true ] && ! { is_built && [ "$root/dist/maven" -nt "$stamp" ]; }; then
      build_dist >/dev/null
    fi
    build_if_stale
    path=$(class_path "$(product org.diorama.ide)"/plugins/org.diorama.*.jar):$(libraries)
    if [ $# = 0 ]; then
      check_generated_model
      run_junit "$path" "" $(ls "$root/tests")
    elif [ -z "${2-}" ] || [ -f "$root/tests/acceptance/org/diorama/acceptance/${2%Test}Test.java" ]; then
      run_junit "$path" "${2-}" support acceptance
    else
      only=$2 run_junit "$path" InstalledIdeTest support acceptance
    fi
  elif [ -d "$root/tests/$1" ] && [ -d "$root/bundles/org.diorama.$1" ]; then
    case $1 in cli | render | scene) need_packages gl ;; esac
    need_libraries
    path=$(compile_bundles "org.diorama.$1")
    run_junit "$path:$(libraries)" "${2-}" support "$1"
  else
    say "diorama: '$1' has no tests. Choose from:" $(ls "$root/tests" | grep -vxE 'driver|support')
    exit 2
  fi
}
