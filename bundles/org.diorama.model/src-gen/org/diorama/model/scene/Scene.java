/**
 */
package org.diorama.model.scene;

import java.util.Collection;

import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.InternalEObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;
import org.eclipse.emf.ecore.impl.MinimalEObjectImpl;

import org.eclipse.emf.ecore.util.EObjectContainmentEList;
import org.eclipse.emf.ecore.util.InternalEList;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Scene</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * The root of a scene file. While a merge has conflicts that are not settled, its other side is the text of a whole second scene.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.Scene#getFormatVersion <em>Format Version</em>}</li>
 *   <li>{@link org.diorama.model.scene.Scene#getMeshes <em>Meshes</em>}</li>
 *   <li>{@link org.diorama.model.scene.Scene#getMaterials <em>Materials</em>}</li>
 *   <li>{@link org.diorama.model.scene.Scene#getNodes <em>Nodes</em>}</li>
 *   <li>{@link org.diorama.model.scene.Scene#getConductor <em>Conductor</em>}</li>
 *   <li>{@link org.diorama.model.scene.Scene#getExports <em>Exports</em>}</li>
 *   <li>{@link org.diorama.model.scene.Scene#getRender <em>Render</em>}</li>
 *   <li>{@link org.diorama.model.scene.Scene#getOtherSide <em>Other Side</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getScene()
 * @model kind="class"
 * @generated
 */
public class Scene extends MinimalEObjectImpl.Container implements EObject {
	/**
	 * The default value of the '{@link #getFormatVersion() <em>Format Version</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFormatVersion()
	 * @generated
	 * @ordered
	 */
	protected static final int FORMAT_VERSION_EDEFAULT = 0;

	/**
	 * The cached value of the '{@link #getFormatVersion() <em>Format Version</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFormatVersion()
	 * @generated
	 * @ordered
	 */
	protected int formatVersion = FORMAT_VERSION_EDEFAULT;

	/**
	 * The cached value of the '{@link #getMeshes() <em>Meshes</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMeshes()
	 * @generated
	 * @ordered
	 */
	protected EList<MeshSource> meshes;

	/**
	 * The cached value of the '{@link #getMaterials() <em>Materials</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMaterials()
	 * @generated
	 * @ordered
	 */
	protected EList<SceneMaterial> materials;

	/**
	 * The cached value of the '{@link #getNodes() <em>Nodes</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNodes()
	 * @generated
	 * @ordered
	 */
	protected EList<Node> nodes;

	/**
	 * The cached value of the '{@link #getConductor() <em>Conductor</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getConductor()
	 * @generated
	 * @ordered
	 */
	protected Conductor conductor;

	/**
	 * The cached value of the '{@link #getExports() <em>Exports</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getExports()
	 * @generated
	 * @ordered
	 */
	protected EList<ExportTarget> exports;

	/**
	 * The cached value of the '{@link #getRender() <em>Render</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRender()
	 * @generated
	 * @ordered
	 */
	protected RenderSettings render;

	/**
	 * The default value of the '{@link #getOtherSide() <em>Other Side</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOtherSide()
	 * @generated
	 * @ordered
	 */
	protected static final String OTHER_SIDE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getOtherSide() <em>Other Side</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOtherSide()
	 * @generated
	 * @ordered
	 */
	protected String otherSide = OTHER_SIDE_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected Scene() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.SCENE;
	}

	/**
	 * Returns the value of the '<em><b>Format Version</b></em>' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Format Version</em>' attribute.
	 * @see #setFormatVersion(int)
	 * @see org.diorama.model.scene.ScenePackage#getScene_FormatVersion()
	 * @model
	 * @generated
	 */
	public int getFormatVersion() {
		return formatVersion;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Scene#getFormatVersion <em>Format Version</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFormatVersion the new value of the '<em>Format Version</em>' attribute.
	 * @see #getFormatVersion()
	 * @generated
	 */
	public void setFormatVersion(int newFormatVersion) {
		int oldFormatVersion = formatVersion;
		formatVersion = newFormatVersion;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SCENE__FORMAT_VERSION, oldFormatVersion, formatVersion));
	}

	/**
	 * Returns the value of the '<em><b>Meshes</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.MeshSource}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Meshes</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getScene_Meshes()
	 * @model containment="true"
	 * @generated
	 */
	public EList<MeshSource> getMeshes() {
		if (meshes == null) {
			meshes = new EObjectContainmentEList<MeshSource>(MeshSource.class, this, ScenePackage.SCENE__MESHES);
		}
		return meshes;
	}

	/**
	 * Returns the value of the '<em><b>Materials</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.SceneMaterial}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Materials</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getScene_Materials()
	 * @model containment="true"
	 * @generated
	 */
	public EList<SceneMaterial> getMaterials() {
		if (materials == null) {
			materials = new EObjectContainmentEList<SceneMaterial>(SceneMaterial.class, this, ScenePackage.SCENE__MATERIALS);
		}
		return materials;
	}

	/**
	 * Returns the value of the '<em><b>Nodes</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.Node}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Nodes</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getScene_Nodes()
	 * @model containment="true"
	 * @generated
	 */
	public EList<Node> getNodes() {
		if (nodes == null) {
			nodes = new EObjectContainmentEList<Node>(Node.class, this, ScenePackage.SCENE__NODES);
		}
		return nodes;
	}

	/**
	 * Returns the value of the '<em><b>Conductor</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Conductor</em>' containment reference.
	 * @see #setConductor(Conductor)
	 * @see org.diorama.model.scene.ScenePackage#getScene_Conductor()
	 * @model containment="true"
	 * @generated
	 */
	public Conductor getConductor() {
		return conductor;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public NotificationChain basicSetConductor(Conductor newConductor, NotificationChain msgs) {
		Conductor oldConductor = conductor;
		conductor = newConductor;
		if (eNotificationRequired()) {
			ENotificationImpl notification = new ENotificationImpl(this, Notification.SET, ScenePackage.SCENE__CONDUCTOR, oldConductor, newConductor);
			if (msgs == null) msgs = notification; else msgs.add(notification);
		}
		return msgs;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Scene#getConductor <em>Conductor</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newConductor the new value of the '<em>Conductor</em>' containment reference.
	 * @see #getConductor()
	 * @generated
	 */
	public void setConductor(Conductor newConductor) {
		if (newConductor != conductor) {
			NotificationChain msgs = null;
			if (conductor != null)
				msgs = conductor.eInverseRemove(this, EOPPOSITE_FEATURE_BASE - ScenePackage.SCENE__CONDUCTOR, null, msgs);
			if (newConductor != null)
				msgs = newConductor.eInverseAdd(this, EOPPOSITE_FEATURE_BASE - ScenePackage.SCENE__CONDUCTOR, null, msgs);
			msgs = basicSetConductor(newConductor, msgs);
			if (msgs != null) msgs.dispatch();
		}
		else if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SCENE__CONDUCTOR, newConductor, newConductor));
	}

	/**
	 * Returns the value of the '<em><b>Exports</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.ExportTarget}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Exports</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getScene_Exports()
	 * @model containment="true"
	 * @generated
	 */
	public EList<ExportTarget> getExports() {
		if (exports == null) {
			exports = new EObjectContainmentEList<ExportTarget>(ExportTarget.class, this, ScenePackage.SCENE__EXPORTS);
		}
		return exports;
	}

	/**
	 * Returns the value of the '<em><b>Render</b></em>' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Render</em>' containment reference.
	 * @see #setRender(RenderSettings)
	 * @see org.diorama.model.scene.ScenePackage#getScene_Render()
	 * @model containment="true"
	 * @generated
	 */
	public RenderSettings getRender() {
		return render;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public NotificationChain basicSetRender(RenderSettings newRender, NotificationChain msgs) {
		RenderSettings oldRender = render;
		render = newRender;
		if (eNotificationRequired()) {
			ENotificationImpl notification = new ENotificationImpl(this, Notification.SET, ScenePackage.SCENE__RENDER, oldRender, newRender);
			if (msgs == null) msgs = notification; else msgs.add(notification);
		}
		return msgs;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Scene#getRender <em>Render</em>}' containment reference.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRender the new value of the '<em>Render</em>' containment reference.
	 * @see #getRender()
	 * @generated
	 */
	public void setRender(RenderSettings newRender) {
		if (newRender != render) {
			NotificationChain msgs = null;
			if (render != null)
				msgs = render.eInverseRemove(this, EOPPOSITE_FEATURE_BASE - ScenePackage.SCENE__RENDER, null, msgs);
			if (newRender != null)
				msgs = newRender.eInverseAdd(this, EOPPOSITE_FEATURE_BASE - ScenePackage.SCENE__RENDER, null, msgs);
			msgs = basicSetRender(newRender, msgs);
			if (msgs != null) msgs.dispatch();
		}
		else if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SCENE__RENDER, newRender, newRender));
	}

	/**
	 * Returns the value of the '<em><b>Other Side</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Other Side</em>' attribute.
	 * @see #setOtherSide(String)
	 * @see org.diorama.model.scene.ScenePackage#getScene_OtherSide()
	 * @model default=""
	 * @generated
	 */
	public String getOtherSide() {
		return otherSide;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.Scene#getOtherSide <em>Other Side</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOtherSide the new value of the '<em>Other Side</em>' attribute.
	 * @see #getOtherSide()
	 * @generated
	 */
	public void setOtherSide(String newOtherSide) {
		String oldOtherSide = otherSide;
		otherSide = newOtherSide;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.SCENE__OTHER_SIDE, oldOtherSide, otherSide));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ScenePackage.SCENE__MESHES:
				return ((InternalEList<?>)getMeshes()).basicRemove(otherEnd, msgs);
			case ScenePackage.SCENE__MATERIALS:
				return ((InternalEList<?>)getMaterials()).basicRemove(otherEnd, msgs);
			case ScenePackage.SCENE__NODES:
				return ((InternalEList<?>)getNodes()).basicRemove(otherEnd, msgs);
			case ScenePackage.SCENE__CONDUCTOR:
				return basicSetConductor(null, msgs);
			case ScenePackage.SCENE__EXPORTS:
				return ((InternalEList<?>)getExports()).basicRemove(otherEnd, msgs);
			case ScenePackage.SCENE__RENDER:
				return basicSetRender(null, msgs);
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
			case ScenePackage.SCENE__FORMAT_VERSION:
				return getFormatVersion();
			case ScenePackage.SCENE__MESHES:
				return getMeshes();
			case ScenePackage.SCENE__MATERIALS:
				return getMaterials();
			case ScenePackage.SCENE__NODES:
				return getNodes();
			case ScenePackage.SCENE__CONDUCTOR:
				return getConductor();
			case ScenePackage.SCENE__EXPORTS:
				return getExports();
			case ScenePackage.SCENE__RENDER:
				return getRender();
			case ScenePackage.SCENE__OTHER_SIDE:
				return getOtherSide();
		}
		return super.eGet(featureID, resolve, coreType);
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@SuppressWarnings("unchecked")
	@Override
	public void eSet(int featureID, Object newValue) {
		switch (featureID) {
			case ScenePackage.SCENE__FORMAT_VERSION:
				setFormatVersion((Integer)newValue);
				return;
			case ScenePackage.SCENE__MESHES:
				getMeshes().clear();
				getMeshes().addAll((Collection<? extends MeshSource>)newValue);
				return;
			case ScenePackage.SCENE__MATERIALS:
				getMaterials().clear();
				getMaterials().addAll((Collection<? extends SceneMaterial>)newValue);
				return;
			case ScenePackage.SCENE__NODES:
				getNodes().clear();
				getNodes().addAll((Collection<? extends Node>)newValue);
				return;
			case ScenePackage.SCENE__CONDUCTOR:
				setConductor((Conductor)newValue);
				return;
			case ScenePackage.SCENE__EXPORTS:
				getExports().clear();
				getExports().addAll((Collection<? extends ExportTarget>)newValue);
				return;
			case ScenePackage.SCENE__RENDER:
				setRender((RenderSettings)newValue);
				return;
			case ScenePackage.SCENE__OTHER_SIDE:
				setOtherSide((String)newValue);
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
			case ScenePackage.SCENE__FORMAT_VERSION:
				setFormatVersion(FORMAT_VERSION_EDEFAULT);
				return;
			case ScenePackage.SCENE__MESHES:
				getMeshes().clear();
				return;
			case ScenePackage.SCENE__MATERIALS:
				getMaterials().clear();
				return;
			case ScenePackage.SCENE__NODES:
				getNodes().clear();
				return;
			case ScenePackage.SCENE__CONDUCTOR:
				setConductor((Conductor)null);
				return;
			case ScenePackage.SCENE__EXPORTS:
				getExports().clear();
				return;
			case ScenePackage.SCENE__RENDER:
				setRender((RenderSettings)null);
				return;
			case ScenePackage.SCENE__OTHER_SIDE:
				setOtherSide(OTHER_SIDE_EDEFAULT);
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
			case ScenePackage.SCENE__FORMAT_VERSION:
				return formatVersion != FORMAT_VERSION_EDEFAULT;
			case ScenePackage.SCENE__MESHES:
				return meshes != null && !meshes.isEmpty();
			case ScenePackage.SCENE__MATERIALS:
				return materials != null && !materials.isEmpty();
			case ScenePackage.SCENE__NODES:
				return nodes != null && !nodes.isEmpty();
			case ScenePackage.SCENE__CONDUCTOR:
				return conductor != null;
			case ScenePackage.SCENE__EXPORTS:
				return exports != null && !exports.isEmpty();
			case ScenePackage.SCENE__RENDER:
				return render != null;
			case ScenePackage.SCENE__OTHER_SIDE:
				return OTHER_SIDE_EDEFAULT == null ? otherSide != null : !OTHER_SIDE_EDEFAULT.equals(otherSide);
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
		result.append(" (formatVersion: ");
		result.append(formatVersion);
		result.append(", otherSide: ");
		result.append(otherSide);
		result.append(')');
		return result.toString();
	}

} // Scene
