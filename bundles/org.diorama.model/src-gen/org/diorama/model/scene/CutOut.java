/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.ecore.EClass;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Cut Out</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A box, one metre across before scaling, that leaves out the places of the generators at or under its parent.
 * <!-- end-model-doc -->
 *
 *
 * @see org.diorama.model.scene.ScenePackage#getCutOut()
 * @model kind="class"
 *        annotation="parameter ignores='displayed onGround'"
 * @generated
 */
public class CutOut extends Node {
	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected CutOut() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.CUT_OUT;
	}

} // CutOut
