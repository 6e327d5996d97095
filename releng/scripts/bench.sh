# Running the benchmarks of releng/bench. They do not ship.

run_bench() {
  need_packages gl
  # With no name, every row runs.
  local names=" ${*/--json/} "
  [[ $names == *[a-z]* ]] || names="100k paint-frame start game-frame"
  [[ ! $names =~ 100k|-2k ]] || need_packages blender
  [[ $names != *paint-frame* ]] || need_packages gtk xvfb
  # A build during the run would delete the benchmarks' classes.
  [[ ! $names =~ ui-latency|edit-nodes|start ]] || build_if_stale
  need_libraries
  [[ $names != *game-frame* ]] || { need_packages xvfb; build_puppets; }
  local path classes=$root/target/quick/bench
  path=$(compile_bundles org.diorama.scene org.diorama.physics org.diorama.viewport)
  path+=:$(libraries):$engines
  compile "$classes" "$path" -nowarn "$root/releng/bench" "$root/tests/scene/org/diorama/level/BulletLevel.java" \
    "$root/tests/support/org/diorama/testing/Game.java"
  "$java" -Xmx4g ${DIORAMA_JAVA_OPTIONS-} -Djava.awt.headless=true -Ddiorama.root="$root" \
    -Ddiorama.script="$(product org.diorama.ide)/diorama" -cp "$classes:$path" org.diorama.bench.Bench "$@"
}
