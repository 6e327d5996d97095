/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.ecore.EObject;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Colliding</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A node whose meshes can be in the way of a game's player, of paths and of falling pieces.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Colliding#getCollider <em>Collider</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getColliding()
 * @model kind="class" interface="true" abstract="true"
 *        annotation="parameter comesLast='true'"
 * @generated
 */
public interface Colliding extends EObject {
	/**
	 * Returns the value of the '<em><b>Collider</b></em>' attribute.
	 * The default value is <code>"automatic"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.ColliderKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Collider</em>' attribute.
	 * @see org.diorama.model.scene.ColliderKind
	 * @see #setCollider(ColliderKind)
	 * @see org.diorama.model.scene.ScenePackage#getColliding_Collider()
	 * @model default="automatic"
	 *        annotation="parameter label='Collider' section='Collision' description='What a game collides with. Automatic takes a mesh\'s triangles, a tree\'s trunk and the colliders of a prefab\'s parts, and leaves out undergrowth, small things and animators.'"
	 * @generated
	 */
	ColliderKind getCollider();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Colliding#getCollider <em>Collider</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Collider</em>' attribute.
	 * @see org.diorama.model.scene.ColliderKind
	 * @see #getCollider()
	 * @generated
	 */
	void setCollider(ColliderKind value);

} // Colliding
