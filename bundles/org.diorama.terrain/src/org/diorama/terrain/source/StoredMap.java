package org.diorama.terrain.source;

import org.diorama.runtime.terrain.Channel;

/** Identifies the map of one channel that the layer with the given id stores. */
public record StoredMap(String layer, Channel<?, ?> channel) {}
