# Building with Tycho, and the quick compiler that tests and generators use.

stamp=$cache/built
tools=$cache/tools

physics=$root/bundles/org.diorama.physics
# Bullet has classes of the same names as jME's, and also runs on jME's. So it comes after jME on a class path.
bullet=$(printf ':%s' "$physics"/lib/Libbulletjme-{Linux64,{Linux64,Linux_ARM64,MacOSX64,MacOSX_ARM64,Windows64}-SpRelease}.jar)

# Prints the folder of a built product for this machine.
product() {
  local platform=linux/gtk arch=x86_64 inside=""
  case $(uname) in
    Darwin) platform=macosx/cocoa inside=/Eclipse.app/Contents/Eclipse ;;
    MINGW* | MSYS* | CYGWIN*) platform=win32/win32 ;;
  esac
  case $(uname -m) in aarch64 | arm64) arch=aarch64 ;; esac
  printf '%s\n' "$root/releng/ide/target/products/$1/$platform/$arch$inside"
}

# build MAVEN_ARGUMENT...
build() {
  if [ -d "$cache/lib" ]; then
    say "Building Diorama"
  else
    say "Building Diorama. The first build fetches Eclipse and takes a few minutes."
  fi
  need_packages node
  mkdir -p "$cache"
  rm -f "$stamp"
  touch "$stamp.started"
  maven clean "$@"
  # The other projects' jars outlive a failed build here, so that single bundles can still be tested.
  rm -rf "$cache/lib"
  mkdir "$cache/lib"
  find "$(product org.diorama.ide)/plugins" -maxdepth 1 -name '*.jar' ! -name 'org.diorama.*' -exec cp {} "$cache/lib" \;
  cp "$root"/bundles/org.diorama.{codecs,lwjgl}/lib/*.jar "$cache/lib"
  mv "$stamp.started" "$stamp"
}

is_built() {
  [ -f "$stamp" ] && [ -d "$cache/lib" ] && [ -d "$(product org.diorama.ide)" ] && [ -z "$(
    cd "$root" && find pom.xml LICENSE NOTICES bundles features libraries releng shaders examples docs CHANGELOG.md \
      \( -name target -o -name bin -o -name lib -o -name node_modules -o -name '.*' \) -prune -o -type f -newer "$stamp" -print -quit
  )" ]
}

build_if_stale() { is_built || build package -pl '!tests,!releng/maven/puppets'; }

need_libraries() { [ -d "$cache/lib" ] || build_if_stale; }

# Builds the engines' libraries, and the games of tests/puppets over them.
build_puppets() { maven -f releng/maven/pom.xml -pl puppets -am package; }

build_dist() {
  local dist=$root/dist folder version os arch
  rm -rf "$dist"
  build package -Pdist -pl '!tests'
  version=$(sed -n 's:^  <version>\(.*\)-SNAPSHOT</version>:\1:p' "$root/pom.xml")
  cp "$root"/releng/site/target/diorama-site-*.zip "$dist/diorama-site-$version.zip"
  for folder in "$root"/releng/ide/target/products/org.diorama.ide/*/*/*; do
    arch=${folder##*/}
    os=$(basename "$(dirname "$(dirname "$folder")")")
    # With no native launcher there is no application bundle to keep on macOS.
    [ ! -d "$folder/Eclipse.app" ] || folder=$folder/Eclipse.app/Contents/Eclipse
    cp -R "$folder" "$dist/diorama"
    cp -R "$root/README.md" "$root/CHANGELOG.md" "$root/docs" "$dist/diorama"
    case $os in
      win32) "${JAVA_HOME:+$JAVA_HOME/bin/}jar" -cMf "$dist/diorama-$version-windows-$arch.zip" -C "$dist" diorama ;;
      *) tar -czf "$dist/diorama-$version-${os/macosx/macos}-$arch.tar.gz" --exclude diorama.cmd -C "$dist" diorama ;;
    esac
    rm -rf "$dist/diorama"
  done
  ls -d "$dist"/*
}

# Prints its arguments as a class path.
class_path() { local IFS=:; printf '%s\n' "$*"; }

# Prints the class path of all libraries but Bullet. That and those for outlines and navigation are fetched if the last build lacked them.
libraries() {
  local outlines=$root/bundles/org.diorama.outlines navigation=$root/bundles/org.diorama.navigation
  [ -f "$navigation/lib/recast.jar" ] || maven -f "$navigation/pom.xml" dependency:copy@libraries
  [ -f "$outlines/lib/Inter-Bold.otf" ] || maven -f "$outlines/pom.xml" dependency:copy@libraries dependency:unpack@font
  [ -f "$physics/lib/Libbulletjme-Linux64.jar" ] || maven -f "$physics/pom.xml" dependency:copy@libraries
  class_path "$cache"/lib/*.jar {"$outlines","$navigation"}/lib/*.jar "$tools/org.eclipse.jdt.annotation.jar"
}

# compile OUTPUT CLASS_PATH OPTION_OR_FOLDER...
compile() {
  local output=$1 path=$2
  shift 2
  rm -rf "$output"
  mkdir -p "$output"
  "$java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar "$tools/ecj.jar" \
    -17 -g -encoding UTF-8 -proc:none -d "$output" -cp "$path" "$@" >&2
}

# Prints the given bundles of this project and all that they require.
with_required_bundles() {
  local found=" " bundle
  while [ $# -gt 0 ]; do
    bundle=$1
    shift
    [[ $found != *" $bundle "* ]] || continue
    found+="$bundle "
    set -- "$@" $(awk '/^[A-Z]/ { required = /^Require-Bundle/ } required' "$root/bundles/$bundle/META-INF/MANIFEST.MF" |
      grep -o 'org\.diorama\.[a-z.]*')
  done
  printf '%s\n' $found
}

# Compiles bundles without Tycho, under the same compiler checks, and prints their class path.
compile_bundles() {
  local classes=$root/target/quick/classes bundle folder sources=() path
  path=$classes
  for bundle in $(with_required_bundles "$@"); do
    for folder in "$root/bundles/$bundle"/src*; do
      [ ! -d "$folder" ] || sources+=("$folder")
    done
    path+=:$root/bundles/$bundle
  done
  compile "$classes" "$(libraries)$bullet" -properties "$root/releng/settings/org.eclipse.jdt.core.prefs" -failOnWarning \
    "-nowarn:[$root/bundles/org.diorama.model/src-gen]" "${sources[@]}" || return
  # The checkout itself supplies shaders/ and examples/.
  printf '%s\n' "$path:$root"
}

generate_model() {
  need_libraries
  "$java" -cp "$(libraries):$(class_path "$tools"/*.jar)" "$root/releng/tools/src/GenerateModel.java" \
    "$root"/bundles/org.diorama.model/{model,src-gen}
}

generate_examples() {
  need_libraries
  local path
  path=$(compile_bundles org.diorama.scene org.diorama.physics)
  path+=:$(libraries)$bullet
  compile "$root/target/quick/examples" "$path" -nowarn "$root/releng/tools/src/org"
  "$java" -Djava.awt.headless=true -cp "$root/target/quick/examples:$path" org.diorama.examples.GenerateExamples \
    "$root/examples"
}
