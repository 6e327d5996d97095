#!/usr/bin/env bash
# Builds this plug-in into ./out and runs it, with no workbench and no workspace.
#   run.sh SITE ECLIPSE
# SITE is Diorama's unpacked update site. ECLIPSE is any Eclipse from 2025-12 on, which lends SWT, Equinox and EMF.
set -euo pipefail
[ $# = 2 ] || { sed -n 's/^# //p' "$0" >&2; exit 2; }
here=$(cd "$(dirname "$0")" && pwd) site=$(cd "$1/plugins" && pwd) eclipse=$(cd "$2/plugins" && pwd)
bin=${JAVA_HOME:+$JAVA_HOME/bin/}

bundles=()
for jar in "$site"/*.jar; do
  case ${jar##*/} in *.source_* | *.ui_* | *.cli_* | picocli_* | org.eclipse.*) ;; *) bundles+=("$jar") ;; esac
done
bundles+=(
  "$eclipse"/org.eclipse.{swt,core.{contenttype,jobs,runtime},emf.{common,ecore,ecore.xmi}}_*.jar
  "$eclipse"/org.eclipse.equinox.{app,common,preferences,registry}_*.jar
  "$eclipse"/org.eclipse.swt.*.*.*_*.jar
  "$eclipse"/org.{apache.felix.scr,osgi.service.{component,prefs},osgi.util.{function,promise}}_*.jar
)

rm -rf out
mkdir -p out/plugin
cp -R "$here/META-INF" "$here/plugin.xml" out/plugin
"${bin}javac" -cp "$(IFS=:; echo "${bundles[*]}")" -d out/plugin "$here"/src/example/viewers/*.java

list=reference:file:$PWD/out/plugin
for jar in "${bundles[@]}"; do
  list+=,reference:file:$jar
  case ${jar##*/} in org.apache.felix.scr_* | org.eclipse.core.runtime_* | org.eclipse.equinox.common_*) list+=@start ;; esac
done
options=(-Dosgi.bundles="$list")
[ "$(uname)" != Darwin ] || options+=(-XstartOnFirstThread)
exec "${bin}java" "${options[@]}" -jar "$eclipse"/org.eclipse.osgi_*.jar \
  -configuration "$PWD/out/configuration" -data @none -consoleLog -application example.viewers.application
