/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Map Layout</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * How one image of a material lies on the mesh, where that differs from the others. It names the image's attribute.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.MapLayout#getImage <em>Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.MapLayout#getOffsetU <em>Offset U</em>}</li>
 *   <li>{@link org.diorama.model.scene.MapLayout#getOffsetV <em>Offset V</em>}</li>
 *   <li>{@link org.diorama.model.scene.MapLayout#getTurn <em>Turn</em>}</li>
 *   <li>{@link org.diorama.model.scene.MapLayout#getRepeatsU <em>Repeats U</em>}</li>
 *   <li>{@link org.diorama.model.scene.MapLayout#getRepeatsV <em>Repeats V</em>}</li>
 *   <li>{@link org.diorama.model.scene.MapLayout#getUvSet <em>Uv Set</em>}</li>
 *   <li>{@link org.diorama.model.scene.MapLayout#getWrapU <em>Wrap U</em>}</li>
 *   <li>{@link org.diorama.model.scene.MapLayout#getWrapV <em>Wrap V</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getMapLayout()
 * @model kind="class"
 * @generated
 */
public class MapLayout extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getImage() <em>Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getImage()
	 * @generated
	 * @ordered
	 */
	protected static final String IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getImage() <em>Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getImage()
	 * @generated
	 * @ordered
	 */
	protected String image = IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getOffsetU() <em>Offset U</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetU()
	 * @generated
	 * @ordered
	 */
	protected static final double OFFSET_U_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getOffsetU() <em>Offset U</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetU()
	 * @generated
	 * @ordered
	 */
	protected double offsetU = OFFSET_U_EDEFAULT;

	/**
	 * The default value of the '{@link #getOffsetV() <em>Offset V</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetV()
	 * @generated
	 * @ordered
	 */
	protected static final double OFFSET_V_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getOffsetV() <em>Offset V</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOffsetV()
	 * @generated
	 * @ordered
	 */
	protected double offsetV = OFFSET_V_EDEFAULT;

	/**
	 * The default value of the '{@link #getTurn() <em>Turn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTurn()
	 * @generated
	 * @ordered
	 */
	protected static final double TURN_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getTurn() <em>Turn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTurn()
	 * @generated
	 * @ordered
	 */
	protected double turn = TURN_EDEFAULT;

	/**
	 * The default value of the '{@link #getRepeatsU() <em>Repeats U</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRepeatsU()
	 * @generated
	 * @ordered
	 */
	protected static final double REPEATS_U_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getRepeatsU() <em>Repeats U</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRepeatsU()
	 * @generated
	 * @ordered
	 */
	protected double repeatsU = REPEATS_U_EDEFAULT;

	/**
	 * The default value of the '{@link #getRepeatsV() <em>Repeats V</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRepeatsV()
	 * @generated
	 * @ordered
	 */
	protected static final double REPEATS_V_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getRepeatsV() <em>Repeats V</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRepeatsV()
	 * @generated
	 * @ordered
	 */
	protected double repeatsV = REPEATS_V_EDEFAULT;

	/**
	 * The default value of the '{@link #getUvSet() <em>Uv Set</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getUvSet()
	 * @generated
	 * @ordered
	 */
	protected static final UvSet UV_SET_EDEFAULT = UvSet.FIRST;

	/**
	 * The cached value of the '{@link #getUvSet() <em>Uv Set</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getUvSet()
	 * @generated
	 * @ordered
	 */
	protected UvSet uvSet = UV_SET_EDEFAULT;

	/**
	 * The default value of the '{@link #getWrapU() <em>Wrap U</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWrapU()
	 * @generated
	 * @ordered
	 */
	protected static final TextureWrap WRAP_U_EDEFAULT = TextureWrap.REPEAT;

	/**
	 * The cached value of the '{@link #getWrapU() <em>Wrap U</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWrapU()
	 * @generated
	 * @ordered
	 */
	protected TextureWrap wrapU = WRAP_U_EDEFAULT;

	/**
	 * The default value of the '{@link #getWrapV() <em>Wrap V</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWrapV()
	 * @generated
	 * @ordered
	 */
	protected static final TextureWrap WRAP_V_EDEFAULT = TextureWrap.REPEAT;

	/**
	 * The cached value of the '{@link #getWrapV() <em>Wrap V</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWrapV()
	 * @generated
	 * @ordered
	 */
	protected TextureWrap wrapV = WRAP_V_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected MapLayout() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.MAP_LAYOUT;
	}

	/**
	 * Returns the value of the '<em><b>Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Image</em>' attribute.
	 * @see #setImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getMapLayout_Image()
	 * @model default=""
	 * @generated
	 */
	public String getImage() {
		return image;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.MapLayout#getImage <em>Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newImage the new value of the '<em>Image</em>' attribute.
	 * @see #getImage()
	 * @generated
	 */
	public void setImage(String newImage) {
		String oldImage = image;
		image = newImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.MAP_LAYOUT__IMAGE, oldImage, image));
	}

	/**
	 * Returns the value of the '<em><b>Offset U</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Offset U</em>' attribute.
	 * @see #setOffsetU(double)
	 * @see org.diorama.model.scene.ScenePackage#getMapLayout_OffsetU()
	 * @model default="0.0"
	 *        annotation="parameter label='Offset U' min='-1e6' max='1e6'"
	 * @generated
	 */
	public double getOffsetU() {
		return offsetU;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.MapLayout#getOffsetU <em>Offset U</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOffsetU the new value of the '<em>Offset U</em>' attribute.
	 * @see #getOffsetU()
	 * @generated
	 */
	public void setOffsetU(double newOffsetU) {
		double oldOffsetU = offsetU;
		offsetU = newOffsetU;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.MAP_LAYOUT__OFFSET_U, oldOffsetU, offsetU));
	}

	/**
	 * Returns the value of the '<em><b>Offset V</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Offset V</em>' attribute.
	 * @see #setOffsetV(double)
	 * @see org.diorama.model.scene.ScenePackage#getMapLayout_OffsetV()
	 * @model default="0.0"
	 *        annotation="parameter label='Offset V' min='-1e6' max='1e6'"
	 * @generated
	 */
	public double getOffsetV() {
		return offsetV;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.MapLayout#getOffsetV <em>Offset V</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOffsetV the new value of the '<em>Offset V</em>' attribute.
	 * @see #getOffsetV()
	 * @generated
	 */
	public void setOffsetV(double newOffsetV) {
		double oldOffsetV = offsetV;
		offsetV = newOffsetV;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.MAP_LAYOUT__OFFSET_V, oldOffsetV, offsetV));
	}

	/**
	 * Returns the value of the '<em><b>Turn</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Turn</em>' attribute.
	 * @see #setTurn(double)
	 * @see org.diorama.model.scene.ScenePackage#getMapLayout_Turn()
	 * @model default="0.0"
	 *        annotation="parameter label='Turn' min='-1e6' max='1e6' unit='\260'"
	 * @generated
	 */
	public double getTurn() {
		return turn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.MapLayout#getTurn <em>Turn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTurn the new value of the '<em>Turn</em>' attribute.
	 * @see #getTurn()
	 * @generated
	 */
	public void setTurn(double newTurn) {
		double oldTurn = turn;
		turn = newTurn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.MAP_LAYOUT__TURN, oldTurn, turn));
	}

	/**
	 * Returns the value of the '<em><b>Repeats U</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Repeats U</em>' attribute.
	 * @see #setRepeatsU(double)
	 * @see org.diorama.model.scene.ScenePackage#getMapLayout_RepeatsU()
	 * @model default="1.0"
	 *        annotation="parameter label='Repeats U' min='-1e6' max='1e6'"
	 * @generated
	 */
	public double getRepeatsU() {
		return repeatsU;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.MapLayout#getRepeatsU <em>Repeats U</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRepeatsU the new value of the '<em>Repeats U</em>' attribute.
	 * @see #getRepeatsU()
	 * @generated
	 */
	public void setRepeatsU(double newRepeatsU) {
		double oldRepeatsU = repeatsU;
		repeatsU = newRepeatsU;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.MAP_LAYOUT__REPEATS_U, oldRepeatsU, repeatsU));
	}

	/**
	 * Returns the value of the '<em><b>Repeats V</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Repeats V</em>' attribute.
	 * @see #setRepeatsV(double)
	 * @see org.diorama.model.scene.ScenePackage#getMapLayout_RepeatsV()
	 * @model default="1.0"
	 *        annotation="parameter label='Repeats V' min='-1e6' max='1e6'"
	 * @generated
	 */
	public double getRepeatsV() {
		return repeatsV;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.MapLayout#getRepeatsV <em>Repeats V</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRepeatsV the new value of the '<em>Repeats V</em>' attribute.
	 * @see #getRepeatsV()
	 * @generated
	 */
	public void setRepeatsV(double newRepeatsV) {
		double oldRepeatsV = repeatsV;
		repeatsV = newRepeatsV;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.MAP_LAYOUT__REPEATS_V, oldRepeatsV, repeatsV));
	}

	/**
	 * Returns the value of the '<em><b>Uv Set</b></em>' attribute.
	 * The default value is <code>"first"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.UvSet}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Uv Set</em>' attribute.
	 * @see org.diorama.model.scene.UvSet
	 * @see #setUvSet(UvSet)
	 * @see org.diorama.model.scene.ScenePackage#getMapLayout_UvSet()
	 * @model default="first"
	 *        annotation="parameter label='UV set'"
	 * @generated
	 */
	public UvSet getUvSet() {
		return uvSet;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.MapLayout#getUvSet <em>Uv Set</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newUvSet the new value of the '<em>Uv Set</em>' attribute.
	 * @see org.diorama.model.scene.UvSet
	 * @see #getUvSet()
	 * @generated
	 */
	public void setUvSet(UvSet newUvSet) {
		UvSet oldUvSet = uvSet;
		uvSet = newUvSet == null ? UV_SET_EDEFAULT : newUvSet;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.MAP_LAYOUT__UV_SET, oldUvSet, uvSet));
	}

	/**
	 * Returns the value of the '<em><b>Wrap U</b></em>' attribute.
	 * The default value is <code>"repeat"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.TextureWrap}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wrap U</em>' attribute.
	 * @see org.diorama.model.scene.TextureWrap
	 * @see #setWrapU(TextureWrap)
	 * @see org.diorama.model.scene.ScenePackage#getMapLayout_WrapU()
	 * @model default="repeat"
	 *        annotation="parameter label='Edges U'"
	 * @generated
	 */
	public TextureWrap getWrapU() {
		return wrapU;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.MapLayout#getWrapU <em>Wrap U</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWrapU the new value of the '<em>Wrap U</em>' attribute.
	 * @see org.diorama.model.scene.TextureWrap
	 * @see #getWrapU()
	 * @generated
	 */
	public void setWrapU(TextureWrap newWrapU) {
		TextureWrap oldWrapU = wrapU;
		wrapU = newWrapU == null ? WRAP_U_EDEFAULT : newWrapU;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.MAP_LAYOUT__WRAP_U, oldWrapU, wrapU));
	}

	/**
	 * Returns the value of the '<em><b>Wrap V</b></em>' attribute.
	 * The default value is <code>"repeat"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.TextureWrap}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wrap V</em>' attribute.
	 * @see org.diorama.model.scene.TextureWrap
	 * @see #setWrapV(TextureWrap)
	 * @see org.diorama.model.scene.ScenePackage#getMapLayout_WrapV()
	 * @model default="repeat"
	 *        annotation="parameter label='Edges V'"
	 * @generated
	 */
	public TextureWrap getWrapV() {
		return wrapV;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.MapLayout#getWrapV <em>Wrap V</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWrapV the new value of the '<em>Wrap V</em>' attribute.
	 * @see org.diorama.model.scene.TextureWrap
	 * @see #getWrapV()
	 * @generated
	 */
	public void setWrapV(TextureWrap newWrapV) {
		TextureWrap oldWrapV = wrapV;
		wrapV = newWrapV == null ? WRAP_V_EDEFAULT : newWrapV;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.MAP_LAYOUT__WRAP_V, oldWrapV, wrapV));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.MAP_LAYOUT__IMAGE:
				return getImage();
			case ScenePackage.MAP_LAYOUT__OFFSET_U:
				return getOffsetU();
			case ScenePackage.MAP_LAYOUT__OFFSET_V:
				return getOffsetV();
			case ScenePackage.MAP_LAYOUT__TURN:
				return getTurn();
			case ScenePackage.MAP_LAYOUT__REPEATS_U:
				return getRepeatsU();
			case ScenePackage.MAP_LAYOUT__REPEATS_V:
				return getRepeatsV();
			case ScenePackage.MAP_LAYOUT__UV_SET:
				return getUvSet();
			case ScenePackage.MAP_LAYOUT__WRAP_U:
				return getWrapU();
			case ScenePackage.MAP_LAYOUT__WRAP_V:
				return getWrapV();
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
			case ScenePackage.MAP_LAYOUT__IMAGE:
				setImage((String)newValue);
				return;
			case ScenePackage.MAP_LAYOUT__OFFSET_U:
				setOffsetU((Double)newValue);
				return;
			case ScenePackage.MAP_LAYOUT__OFFSET_V:
				setOffsetV((Double)newValue);
				return;
			case ScenePackage.MAP_LAYOUT__TURN:
				setTurn((Double)newValue);
				return;
			case ScenePackage.MAP_LAYOUT__REPEATS_U:
				setRepeatsU((Double)newValue);
				return;
			case ScenePackage.MAP_LAYOUT__REPEATS_V:
				setRepeatsV((Double)newValue);
				return;
			case ScenePackage.MAP_LAYOUT__UV_SET:
				setUvSet((UvSet)newValue);
				return;
			case ScenePackage.MAP_LAYOUT__WRAP_U:
				setWrapU((TextureWrap)newValue);
				return;
			case ScenePackage.MAP_LAYOUT__WRAP_V:
				setWrapV((TextureWrap)newValue);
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
			case ScenePackage.MAP_LAYOUT__IMAGE:
				setImage(IMAGE_EDEFAULT);
				return;
			case ScenePackage.MAP_LAYOUT__OFFSET_U:
				setOffsetU(OFFSET_U_EDEFAULT);
				return;
			case ScenePackage.MAP_LAYOUT__OFFSET_V:
				setOffsetV(OFFSET_V_EDEFAULT);
				return;
			case ScenePackage.MAP_LAYOUT__TURN:
				setTurn(TURN_EDEFAULT);
				return;
			case ScenePackage.MAP_LAYOUT__REPEATS_U:
				setRepeatsU(REPEATS_U_EDEFAULT);
				return;
			case ScenePackage.MAP_LAYOUT__REPEATS_V:
				setRepeatsV(REPEATS_V_EDEFAULT);
				return;
			case ScenePackage.MAP_LAYOUT__UV_SET:
				setUvSet(UV_SET_EDEFAULT);
				return;
			case ScenePackage.MAP_LAYOUT__WRAP_U:
				setWrapU(WRAP_U_EDEFAULT);
				return;
			case ScenePackage.MAP_LAYOUT__WRAP_V:
				setWrapV(WRAP_V_EDEFAULT);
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
			case ScenePackage.MAP_LAYOUT__IMAGE:
				return IMAGE_EDEFAULT == null ? image != null : !IMAGE_EDEFAULT.equals(image);
			case ScenePackage.MAP_LAYOUT__OFFSET_U:
				return offsetU != OFFSET_U_EDEFAULT;
			case ScenePackage.MAP_LAYOUT__OFFSET_V:
				return offsetV != OFFSET_V_EDEFAULT;
			case ScenePackage.MAP_LAYOUT__TURN:
				return turn != TURN_EDEFAULT;
			case ScenePackage.MAP_LAYOUT__REPEATS_U:
				return repeatsU != REPEATS_U_EDEFAULT;
			case ScenePackage.MAP_LAYOUT__REPEATS_V:
				return repeatsV != REPEATS_V_EDEFAULT;
			case ScenePackage.MAP_LAYOUT__UV_SET:
				return uvSet != UV_SET_EDEFAULT;
			case ScenePackage.MAP_LAYOUT__WRAP_U:
				return wrapU != WRAP_U_EDEFAULT;
			case ScenePackage.MAP_LAYOUT__WRAP_V:
				return wrapV != WRAP_V_EDEFAULT;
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
		result.append(" (image: ");
		result.append(image);
		result.append(", offsetU: ");
		result.append(offsetU);
		result.append(", offsetV: ");
		result.append(offsetV);
		result.append(", turn: ");
		result.append(turn);
		result.append(", repeatsU: ");
		result.append(repeatsU);
		result.append(", repeatsV: ");
		result.append(repeatsV);
		result.append(", uvSet: ");
		result.append(uvSet);
		result.append(", wrapU: ");
		result.append(wrapU);
		result.append(", wrapV: ");
		result.append(wrapV);
		result.append(')');
		return result.toString();
	}

} // MapLayout
