# Running the benchmarks of releng/bench. They do not ship.

run_bench() {
  need_packages gl
  [[ "$*" == *[a-z]-* && "$*" != *100k* ]] || need_packages blender
  # A build during the run would delete the benchmarks' classes.
  [[ "$*" == *[a-z]-* && "$*" != *ui-latency* ]] || build_if_stale
  need_libraries
  local path classes=$root/target/quick/bench
  path=$(compile_bundles org.diorama.scene)
  path+=:$(libraries):$engines
  compile "$classes" "$path" -nowarn "$root/releng/bench"
  "$java" -Xmx4g ${DIORAMA_JAVA_OPTIONS-} -Djava.awt.headless=true -Ddiorama.root="$root" \
    -cp "$classes:$path" org.diorama.bench.Bench "$@"
}
