<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.diorama.platform" label="Eclipse Platform for Diorama" version="0.2.0.qualifier" provider-name="Diorama">
  <description>A bare Eclipse IDE that can install software. p2 adds what these bundles require.</description>
  <plugin id="com.github.weisj.jsvg" version="0.0.0"/>
  <plugin id="org.apache.batik.constants" version="0.0.0"/>
  <plugin id="org.apache.batik.i18n" version="0.0.0"/>
  <plugin id="org.apache.batik.util" version="0.0.0"/>
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.eclipse.core.net" version="0.0.0"/>
  <plugin id="org.eclipse.core.runtime" version="0.0.0"/>
  <plugin id="org.eclipse.ecf.provider.filetransfer" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.frameworkadmin.equinox" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.launcher" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.artifact.repository" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.director.app" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.garbagecollector" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.metadata.repository" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.touchpoint.eclipse" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.transport.ecf" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.ui.sdk" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.simpleconfigurator.manipulator" version="0.0.0"/>
  <plugin id="org.eclipse.osgi.compatibility.state" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.eclipse.ui.console" version="0.0.0"/>
  <plugin id="org.eclipse.ui.editors" version="0.0.0"/>
  <plugin id="org.eclipse.ui.ide.application" version="0.0.0"/>
  <plugin id="org.eclipse.ui.navigator.resources" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.ui.views" version="0.0.0"/>
  <plugin id="org.eclipse.ui.views.log" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" os="linux" ws="gtk" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.aarch64" os="linux" ws="gtk" arch="aarch64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" os="win32" ws="win32" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.x86_64" os="macosx" ws="cocoa" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" os="macosx" ws="cocoa" arch="aarch64" version="0.0.0"/>
</feature>
