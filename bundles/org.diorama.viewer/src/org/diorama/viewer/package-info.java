/**
 * A 3D viewer for any SWT composite: {@link org.diorama.viewer.SceneViewer}.
 *
 * <p>Space is right-handed with +Y up, in metres, seconds and degrees, and colours are sRGB. Nothing is null unless it
 * says so, and the collections that are handed out are unmodifiable. Scenes, meshes, placements, cameras and vectors
 * are immutable, and may be made on any thread. A number that is not finite or not in its range throws an
 * {@link java.lang.IllegalArgumentException}.
 */
@NonNullByDefault({PARAMETER, RETURN_TYPE, FIELD, RECORD_COMPONENT})
package org.diorama.viewer;

import static org.eclipse.jdt.annotation.DefaultLocation.FIELD;
import static org.eclipse.jdt.annotation.DefaultLocation.PARAMETER;
import static org.eclipse.jdt.annotation.DefaultLocation.RECORD_COMPONENT;
import static org.eclipse.jdt.annotation.DefaultLocation.RETURN_TYPE;

import org.eclipse.jdt.annotation.NonNullByDefault;
