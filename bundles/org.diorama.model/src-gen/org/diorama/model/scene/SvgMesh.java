/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Svg Mesh</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * The shapes of an SVG file, in their colours.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.SvgMesh#getDrawing <em>Drawing</em>}</li>
 *   <li>{@link org.diorama.model.scene.SvgMesh#getInk <em>Ink</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getSvgMesh()
 * @model kind="class"
 * @generated
 */
public class SvgMesh extends ExtrudedMesh {
	/**
	 * The default value of the '{@link #getDrawing() <em>Drawing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDrawing()
	 * @generated
	 * @ordered
	 */
	protected static final String DRAWING_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getDrawing() <em>Drawing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDrawing()
	 * @generated
	 * @ordered
	 */
	protected String drawing = DRAWING_EDEFAULT;

	/**
	 * The default value of the '{@link #getInk() <em>Ink</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getInk()
	 * @generated
	 * @ordered
	 */
	protected static final InkKind INK_EDEFAULT = InkKind.AUTOMATIC;

	/**
	 * The cached value of the '{@link #getInk() <em>Ink</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getInk()
	 * @generated
	 * @ordered
	 */
	protected InkKind ink = INK_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected SvgMesh() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.SVG_MESH;
	}

	/**
	 * Returns the value of the '<em><b>Drawing</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Drawing</em>' attribute.
	 * @see #setDrawing(String)
	 * @see org.diorama.model.scene.ScenePackage#getSvgMesh_Drawing()
	 * @model default=""
	 *        annotation="parameter label='Drawing' extensions='svg'"
	 * @generated
	 */
	public String getDrawing() {
		return drawing;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.SvgMesh#getDrawing <em>Drawing</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDrawing the new value of the '<em>Drawing</em>' attribute.
	 * @see #getDrawing()
	 * @generated
	 */
	public void setDrawing(String newDrawing) {
		String oldDrawing = drawing;
		drawing = newDrawing;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SVG_MESH__DRAWING, oldDrawing, drawing));
	}

	/**
	 * Returns the value of the '<em><b>Ink</b></em>' attribute.
	 * The default value is <code>"automatic"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.InkKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Ink</em>' attribute.
	 * @see org.diorama.model.scene.InkKind
	 * @see #setInk(InkKind)
	 * @see org.diorama.model.scene.ScenePackage#getSvgMesh_Ink()
	 * @model default="automatic"
	 *        annotation="parameter label='Takes' description='Which part of the picture is the shape.'"
	 * @generated
	 */
	public InkKind getInk() {
		return ink;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.SvgMesh#getInk <em>Ink</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newInk the new value of the '<em>Ink</em>' attribute.
	 * @see org.diorama.model.scene.InkKind
	 * @see #getInk()
	 * @generated
	 */
	public void setInk(InkKind newInk) {
		InkKind oldInk = ink;
		ink = newInk == null ? INK_EDEFAULT : newInk;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SVG_MESH__INK, oldInk, ink));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.SVG_MESH__DRAWING:
				return getDrawing();
			case ScenePackage.SVG_MESH__INK:
				return getInk();
		}
		return super.eGet(featureID, resolve, coreType);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void eSet(int featureID, Object newValue) {
		switch (featureID) {
			case ScenePackage.SVG_MESH__DRAWING:
				setDrawing((String)newValue);
				return;
			case ScenePackage.SVG_MESH__INK:
				setInk((InkKind)newValue);
				return;
		}
		super.eSet(featureID, newValue);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public void eUnset(int featureID) {
		switch (featureID) {
			case ScenePackage.SVG_MESH__DRAWING:
				setDrawing(DRAWING_EDEFAULT);
				return;
			case ScenePackage.SVG_MESH__INK:
				setInk(INK_EDEFAULT);
				return;
		}
		super.eUnset(featureID);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public boolean eIsSet(int featureID) {
		switch (featureID) {
			case ScenePackage.SVG_MESH__DRAWING:
				return DRAWING_EDEFAULT == null ? drawing != null : !DRAWING_EDEFAULT.equals(drawing);
			case ScenePackage.SVG_MESH__INK:
				return ink != INK_EDEFAULT;
		}
		return super.eIsSet(featureID);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String toString() {
		if (eIsProxy()) return super.toString();

		StringBuilder result = new StringBuilder(super.toString());
		result.append(" (drawing: ");
		result.append(drawing);
		result.append(", ink: ");
		result.append(ink);
		result.append(')');
		return result.toString();
	}

} // SvgMesh
