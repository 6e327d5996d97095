package org.diorama.model;

import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Lets any EMF tool load and save *.diorama files with Diorama's checks and migration. plugin.xml registers it. */
@NonNullByDefault({})
public final class SceneResourceFactory implements Resource.Factory {
    @Override
    public Resource createResource(URI uri) {
        return new SceneResource(uri);
    }
}
