/**
 */
package org.diorama.model.scene;

import org.diorama.base.Vec3;

import org.eclipse.emf.ecore.EObject;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Pivoted</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A node whose origin can lie at any point of the mesh or prefab that it shows.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Pivoted#getPivot <em>Pivot</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getPivoted()
 * @model kind="class" interface="true" abstract="true"
 *        annotation="parameter comesLast='true' folded='Pivot'"
 * @generated
 */
public interface Pivoted extends EObject {
	/**
	 * Returns the value of the '<em><b>Pivot</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Pivot</em>' attribute.
	 * @see #setPivot(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getPivoted_Pivot()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Pivot' section='Pivot' unit='m' min='-1e9' max='1e9' description='The point of the mesh or prefab that stands at Position. Pivot in the context menu moves it, and leaves the rest in place.'"
	 * @generated
	 */
	Vec3 getPivot();

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Pivoted#getPivot <em>Pivot</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the new value of the '<em>Pivot</em>' attribute.
	 * @see #getPivot()
	 * @generated
	 */
	void setPivot(Vec3 value);

} // Pivoted
