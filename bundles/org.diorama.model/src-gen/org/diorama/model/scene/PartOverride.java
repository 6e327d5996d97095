/**
 */
package org.diorama.model.scene;

import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.InternalEObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Part Override</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A value that one part of a prefab has in one instance. A value that is a path is the file, and one that is a mesh or material of the instance's own scene is lent.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.PartOverride#getPart <em>Part</em>}</li>
 *   <li>{@link org.diorama.model.scene.PartOverride#getProperty <em>Property</em>}</li>
 *   <li>{@link org.diorama.model.scene.PartOverride#getValue <em>Value</em>}</li>
 *   <li>{@link org.diorama.model.scene.PartOverride#getFile <em>File</em>}</li>
 *   <li>{@link org.diorama.model.scene.PartOverride#getLink <em>Link</em>}</li>
 *   <li>{@link org.diorama.model.scene.PartOverride#getLent <em>Lent</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getPartOverride()
 * @model kind="class"
 * @generated
 */
public class PartOverride extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getPart() <em>Part</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPart()
	 * @generated
	 * @ordered
	 */
	protected static final String PART_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getPart() <em>Part</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPart()
	 * @generated
	 * @ordered
	 */
	protected String part = PART_EDEFAULT;

	/**
	 * The default value of the '{@link #getProperty() <em>Property</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getProperty()
	 * @generated
	 * @ordered
	 */
	protected static final String PROPERTY_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getProperty() <em>Property</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getProperty()
	 * @generated
	 * @ordered
	 */
	protected String property = PROPERTY_EDEFAULT;

	/**
	 * The default value of the '{@link #getValue() <em>Value</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getValue()
	 * @generated
	 * @ordered
	 */
	protected static final String VALUE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getValue() <em>Value</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getValue()
	 * @generated
	 * @ordered
	 */
	protected String value = VALUE_EDEFAULT;

	/**
	 * The default value of the '{@link #getFile() <em>File</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFile()
	 * @generated
	 * @ordered
	 */
	protected static final String FILE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getFile() <em>File</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFile()
	 * @generated
	 * @ordered
	 */
	protected String file = FILE_EDEFAULT;

	/**
	 * The cached value of the '{@link #getLink() <em>Link</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLink()
	 * @generated
	 * @ordered
	 */
	protected Link link;

	/**
	 * The cached value of the '{@link #getLent() <em>Lent</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLent()
	 * @generated
	 * @ordered
	 */
	protected Element lent;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected PartOverride() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.PART_OVERRIDE;
	}

	/**
	 * Returns the value of the '<em><b>Part</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Part</em>' attribute.
	 * @see #setPart(String)
	 * @see org.diorama.model.scene.ScenePackage#getPartOverride_Part()
	 * @model default=""
	 * @generated
	 */
	public String getPart() {
		return part;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PartOverride#getPart <em>Part</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPart the new value of the '<em>Part</em>' attribute.
	 * @see #getPart()
	 * @generated
	 */
	public void setPart(String newPart) {
		String oldPart = part;
		part = newPart;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PART_OVERRIDE__PART, oldPart, part));
	}

	/**
	 * Returns the value of the '<em><b>Property</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Property</em>' attribute.
	 * @see #setProperty(String)
	 * @see org.diorama.model.scene.ScenePackage#getPartOverride_Property()
	 * @model default=""
	 * @generated
	 */
	public String getProperty() {
		return property;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PartOverride#getProperty <em>Property</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newProperty the new value of the '<em>Property</em>' attribute.
	 * @see #getProperty()
	 * @generated
	 */
	public void setProperty(String newProperty) {
		String oldProperty = property;
		property = newProperty;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PART_OVERRIDE__PROPERTY, oldProperty, property));
	}

	/**
	 * Returns the value of the '<em><b>Value</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Value</em>' attribute.
	 * @see #setValue(String)
	 * @see org.diorama.model.scene.ScenePackage#getPartOverride_Value()
	 * @model default=""
	 * @generated
	 */
	public String getValue() {
		return value;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PartOverride#getValue <em>Value</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newValue the new value of the '<em>Value</em>' attribute.
	 * @see #getValue()
	 * @generated
	 */
	public void setValue(String newValue) {
		String oldValue = value;
		value = newValue;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PART_OVERRIDE__VALUE, oldValue, value));
	}

	/**
	 * Returns the value of the '<em><b>File</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>File</em>' attribute.
	 * @see #setFile(String)
	 * @see org.diorama.model.scene.ScenePackage#getPartOverride_File()
	 * @model default=""
	 *        annotation="parameter label='' extensions='*'"
	 * @generated
	 */
	public String getFile() {
		return file;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PartOverride#getFile <em>File</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFile the new value of the '<em>File</em>' attribute.
	 * @see #getFile()
	 * @generated
	 */
	public void setFile(String newFile) {
		String oldFile = file;
		file = newFile;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PART_OVERRIDE__FILE, oldFile, file));
	}

	/**
	 * Returns the value of the '<em><b>Link</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Link</em>' containment reference.
	 * @see #setLink(Link)
	 * @see org.diorama.model.scene.ScenePackage#getPartOverride_Link()
	 * @model containment="true"
	 * @generated
	 */
	public Link getLink() {
		return link;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public NotificationChain basicSetLink(Link newLink, NotificationChain msgs) {
		Link oldLink = link;
		link = newLink;
		if (eNotificationRequired()) {
			ENotificationImpl notification = new ENotificationImpl(this, Notification.SET, ScenePackage.PART_OVERRIDE__LINK, oldLink, newLink);
			if (msgs == null) msgs = notification; else msgs.add(notification);
		}
		return msgs;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PartOverride#getLink <em>Link</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLink the new value of the '<em>Link</em>' containment reference.
	 * @see #getLink()
	 * @generated
	 */
	public void setLink(Link newLink) {
		if (newLink != link) {
			NotificationChain msgs = null;
			if (link != null)
				msgs = link.eInverseRemove(this, EOPPOSITE_FEATURE_BASE - ScenePackage.PART_OVERRIDE__LINK, null, msgs);
			if (newLink != null)
				msgs = newLink.eInverseAdd(this, EOPPOSITE_FEATURE_BASE - ScenePackage.PART_OVERRIDE__LINK, null, msgs);
			msgs = basicSetLink(newLink, msgs);
			if (msgs != null) msgs.dispatch();
		}
		else if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PART_OVERRIDE__LINK, newLink, newLink));
	}

	/**
	 * Returns the value of the '<em><b>Lent</b></em>' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Lent</em>' reference.
	 * @see #setLent(Element)
	 * @see org.diorama.model.scene.ScenePackage#getPartOverride_Lent()
	 * @model resolveProxies="false"
	 * @generated
	 */
	public Element getLent() {
		return lent;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.PartOverride#getLent <em>Lent</em>}' reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLent the new value of the '<em>Lent</em>' reference.
	 * @see #getLent()
	 * @generated
	 */
	public void setLent(Element newLent) {
		Element oldLent = lent;
		lent = newLent;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.PART_OVERRIDE__LENT, oldLent, lent));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ScenePackage.PART_OVERRIDE__LINK:
				return basicSetLink(null, msgs);
		}
		return super.eInverseRemove(otherEnd, featureID, msgs);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.PART_OVERRIDE__PART:
				return getPart();
			case ScenePackage.PART_OVERRIDE__PROPERTY:
				return getProperty();
			case ScenePackage.PART_OVERRIDE__VALUE:
				return getValue();
			case ScenePackage.PART_OVERRIDE__FILE:
				return getFile();
			case ScenePackage.PART_OVERRIDE__LINK:
				return getLink();
			case ScenePackage.PART_OVERRIDE__LENT:
				return getLent();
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
			case ScenePackage.PART_OVERRIDE__PART:
				setPart((String)newValue);
				return;
			case ScenePackage.PART_OVERRIDE__PROPERTY:
				setProperty((String)newValue);
				return;
			case ScenePackage.PART_OVERRIDE__VALUE:
				setValue((String)newValue);
				return;
			case ScenePackage.PART_OVERRIDE__FILE:
				setFile((String)newValue);
				return;
			case ScenePackage.PART_OVERRIDE__LINK:
				setLink((Link)newValue);
				return;
			case ScenePackage.PART_OVERRIDE__LENT:
				setLent((Element)newValue);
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
			case ScenePackage.PART_OVERRIDE__PART:
				setPart(PART_EDEFAULT);
				return;
			case ScenePackage.PART_OVERRIDE__PROPERTY:
				setProperty(PROPERTY_EDEFAULT);
				return;
			case ScenePackage.PART_OVERRIDE__VALUE:
				setValue(VALUE_EDEFAULT);
				return;
			case ScenePackage.PART_OVERRIDE__FILE:
				setFile(FILE_EDEFAULT);
				return;
			case ScenePackage.PART_OVERRIDE__LINK:
				setLink((Link)null);
				return;
			case ScenePackage.PART_OVERRIDE__LENT:
				setLent((Element)null);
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
			case ScenePackage.PART_OVERRIDE__PART:
				return PART_EDEFAULT == null ? part != null : !PART_EDEFAULT.equals(part);
			case ScenePackage.PART_OVERRIDE__PROPERTY:
				return PROPERTY_EDEFAULT == null ? property != null : !PROPERTY_EDEFAULT.equals(property);
			case ScenePackage.PART_OVERRIDE__VALUE:
				return VALUE_EDEFAULT == null ? value != null : !VALUE_EDEFAULT.equals(value);
			case ScenePackage.PART_OVERRIDE__FILE:
				return FILE_EDEFAULT == null ? file != null : !FILE_EDEFAULT.equals(file);
			case ScenePackage.PART_OVERRIDE__LINK:
				return link != null;
			case ScenePackage.PART_OVERRIDE__LENT:
				return lent != null;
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
		result.append(" (part: ");
		result.append(part);
		result.append(", property: ");
		result.append(property);
		result.append(", value: ");
		result.append(value);
		result.append(", file: ");
		result.append(file);
		result.append(')');
		return result.toString();
	}

} // PartOverride
