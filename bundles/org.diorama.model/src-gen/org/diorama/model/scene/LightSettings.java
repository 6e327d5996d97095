/**
 */
package org.diorama.model.scene;

import org.diorama.base.Rgb;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Light Settings</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Exposure, bloom and shadows for the whole scene. The first included one counts.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.LightSettings#getExposure <em>Exposure</em>}</li>
 *   <li>{@link org.diorama.model.scene.LightSettings#getBloom <em>Bloom</em>}</li>
 *   <li>{@link org.diorama.model.scene.LightSettings#isAmbientOcclusion <em>Ambient Occlusion</em>}</li>
 *   <li>{@link org.diorama.model.scene.LightSettings#getShadows <em>Shadows</em>}</li>
 *   <li>{@link org.diorama.model.scene.LightSettings#getShadowQuality <em>Shadow Quality</em>}</li>
 *   <li>{@link org.diorama.model.scene.LightSettings#getFogDensity <em>Fog Density</em>}</li>
 *   <li>{@link org.diorama.model.scene.LightSettings#getFogLevel <em>Fog Level</em>}</li>
 *   <li>{@link org.diorama.model.scene.LightSettings#getFogHeight <em>Fog Height</em>}</li>
 *   <li>{@link org.diorama.model.scene.LightSettings#getFogColour <em>Fog Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.LightSettings#getDetail <em>Detail</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getLightSettings()
 * @model kind="class"
 *        annotation="parameter folded='Fog' ignores='displayed position rotation scale onGround'"
 * @generated
 */
public class LightSettings extends Node {
	/**
	 * The default value of the '{@link #getExposure() <em>Exposure</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getExposure()
	 * @generated
	 * @ordered
	 */
	protected static final double EXPOSURE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getExposure() <em>Exposure</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getExposure()
	 * @generated
	 * @ordered
	 */
	protected double exposure = EXPOSURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getBloom() <em>Bloom</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBloom()
	 * @generated
	 * @ordered
	 */
	protected static final double BLOOM_EDEFAULT = 0.15;

	/**
	 * The cached value of the '{@link #getBloom() <em>Bloom</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBloom()
	 * @generated
	 * @ordered
	 */
	protected double bloom = BLOOM_EDEFAULT;

	/**
	 * The default value of the '{@link #isAmbientOcclusion() <em>Ambient Occlusion</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isAmbientOcclusion()
	 * @generated
	 * @ordered
	 */
	protected static final boolean AMBIENT_OCCLUSION_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isAmbientOcclusion() <em>Ambient Occlusion</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isAmbientOcclusion()
	 * @generated
	 * @ordered
	 */
	protected boolean ambientOcclusion = AMBIENT_OCCLUSION_EDEFAULT;

	/**
	 * The default value of the '{@link #getShadows() <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShadows()
	 * @generated
	 * @ordered
	 */
	protected static final ShadowKind SHADOWS_EDEFAULT = ShadowKind.MAPS;

	/**
	 * The cached value of the '{@link #getShadows() <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShadows()
	 * @generated
	 * @ordered
	 */
	protected ShadowKind shadows = SHADOWS_EDEFAULT;

	/**
	 * The default value of the '{@link #getShadowQuality() <em>Shadow Quality</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShadowQuality()
	 * @generated
	 * @ordered
	 */
	protected static final QualityLevel SHADOW_QUALITY_EDEFAULT = QualityLevel.MEDIUM;

	/**
	 * The cached value of the '{@link #getShadowQuality() <em>Shadow Quality</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getShadowQuality()
	 * @generated
	 * @ordered
	 */
	protected QualityLevel shadowQuality = SHADOW_QUALITY_EDEFAULT;

	/**
	 * The default value of the '{@link #getFogDensity() <em>Fog Density</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFogDensity()
	 * @generated
	 * @ordered
	 */
	protected static final double FOG_DENSITY_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getFogDensity() <em>Fog Density</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFogDensity()
	 * @generated
	 * @ordered
	 */
	protected double fogDensity = FOG_DENSITY_EDEFAULT;

	/**
	 * The default value of the '{@link #getFogLevel() <em>Fog Level</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFogLevel()
	 * @generated
	 * @ordered
	 */
	protected static final double FOG_LEVEL_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getFogLevel() <em>Fog Level</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFogLevel()
	 * @generated
	 * @ordered
	 */
	protected double fogLevel = FOG_LEVEL_EDEFAULT;

	/**
	 * The default value of the '{@link #getFogHeight() <em>Fog Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFogHeight()
	 * @generated
	 * @ordered
	 */
	protected static final double FOG_HEIGHT_EDEFAULT = 2.0;

	/**
	 * The cached value of the '{@link #getFogHeight() <em>Fog Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFogHeight()
	 * @generated
	 * @ordered
	 */
	protected double fogHeight = FOG_HEIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getFogColour() <em>Fog Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFogColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb FOG_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#c8d2dc");

	/**
	 * The cached value of the '{@link #getFogColour() <em>Fog Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFogColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb fogColour = FOG_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getDetail() <em>Detail</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDetail()
	 * @generated
	 * @ordered
	 */
	protected static final double DETAIL_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getDetail() <em>Detail</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDetail()
	 * @generated
	 * @ordered
	 */
	protected double detail = DETAIL_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected LightSettings() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.LIGHT_SETTINGS;
	}

	/**
	 * Returns the value of the '<em><b>Exposure</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Exposure</em>' attribute.
	 * @see #setExposure(double)
	 * @see org.diorama.model.scene.ScenePackage#getLightSettings_Exposure()
	 * @model default="0.0"
	 *        annotation="parameter label='Exposure' section='Picture' unit='EV' min='-16' max='16' description='Each step doubles the brightness.' keyed='true'"
	 * @generated
	 */
	public double getExposure() {
		return exposure;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.LightSettings#getExposure <em>Exposure</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newExposure the new value of the '<em>Exposure</em>' attribute.
	 * @see #getExposure()
	 * @generated
	 */
	public void setExposure(double newExposure) {
		double oldExposure = exposure;
		exposure = newExposure;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LIGHT_SETTINGS__EXPOSURE, oldExposure, exposure));
	}

	/**
	 * Returns the value of the '<em><b>Bloom</b></em>' attribute.
	 * The default value is <code>"0.15"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Bloom</em>' attribute.
	 * @see #setBloom(double)
	 * @see org.diorama.model.scene.ScenePackage#getLightSettings_Bloom()
	 * @model default="0.15"
	 *        annotation="parameter label='Bloom' section='Picture' min='0' max='1' description='The share of the light above 1 that spreads.' keyed='true'"
	 * @generated
	 */
	public double getBloom() {
		return bloom;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.LightSettings#getBloom <em>Bloom</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBloom the new value of the '<em>Bloom</em>' attribute.
	 * @see #getBloom()
	 * @generated
	 */
	public void setBloom(double newBloom) {
		double oldBloom = bloom;
		bloom = newBloom;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LIGHT_SETTINGS__BLOOM, oldBloom, bloom));
	}

	/**
	 * Returns the value of the '<em><b>Ambient Occlusion</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Ambient Occlusion</em>' attribute.
	 * @see #setAmbientOcclusion(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getLightSettings_AmbientOcclusion()
	 * @model default="true"
	 *        annotation="parameter label='Ambient occlusion' section='Picture' description='Darkens creases, judging by the picture\'s depth.'"
	 * @generated
	 */
	public boolean isAmbientOcclusion() {
		return ambientOcclusion;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.LightSettings#isAmbientOcclusion <em>Ambient Occlusion</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAmbientOcclusion the new value of the '<em>Ambient Occlusion</em>' attribute.
	 * @see #isAmbientOcclusion()
	 * @generated
	 */
	public void setAmbientOcclusion(boolean newAmbientOcclusion) {
		boolean oldAmbientOcclusion = ambientOcclusion;
		ambientOcclusion = newAmbientOcclusion;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LIGHT_SETTINGS__AMBIENT_OCCLUSION, oldAmbientOcclusion, ambientOcclusion));
	}

	/**
	 * Returns the value of the '<em><b>Shadows</b></em>' attribute.
	 * The default value is <code>"maps"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.ShadowKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Shadows</em>' attribute.
	 * @see org.diorama.model.scene.ShadowKind
	 * @see #setShadows(ShadowKind)
	 * @see org.diorama.model.scene.ScenePackage#getLightSettings_Shadows()
	 * @model default="maps"
	 *        annotation="parameter label='Kind' section='Shadows' description='Shadow maps, or soft shadows from a distance field of each mesh.'"
	 * @generated
	 */
	public ShadowKind getShadows() {
		return shadows;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.LightSettings#getShadows <em>Shadows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newShadows the new value of the '<em>Shadows</em>' attribute.
	 * @see org.diorama.model.scene.ShadowKind
	 * @see #getShadows()
	 * @generated
	 */
	public void setShadows(ShadowKind newShadows) {
		ShadowKind oldShadows = shadows;
		shadows = newShadows == null ? SHADOWS_EDEFAULT : newShadows;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LIGHT_SETTINGS__SHADOWS, oldShadows, shadows));
	}

	/**
	 * Returns the value of the '<em><b>Shadow Quality</b></em>' attribute.
	 * The default value is <code>"medium"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.QualityLevel}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Shadow Quality</em>' attribute.
	 * @see org.diorama.model.scene.QualityLevel
	 * @see #setShadowQuality(QualityLevel)
	 * @see org.diorama.model.scene.ScenePackage#getLightSettings_ShadowQuality()
	 * @model default="medium"
	 *        annotation="parameter label='Quality' section='Shadows' when='shadows:maps fields'"
	 * @generated
	 */
	public QualityLevel getShadowQuality() {
		return shadowQuality;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.LightSettings#getShadowQuality <em>Shadow Quality</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newShadowQuality the new value of the '<em>Shadow Quality</em>' attribute.
	 * @see org.diorama.model.scene.QualityLevel
	 * @see #getShadowQuality()
	 * @generated
	 */
	public void setShadowQuality(QualityLevel newShadowQuality) {
		QualityLevel oldShadowQuality = shadowQuality;
		shadowQuality = newShadowQuality == null ? SHADOW_QUALITY_EDEFAULT : newShadowQuality;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LIGHT_SETTINGS__SHADOW_QUALITY, oldShadowQuality, shadowQuality));
	}

	/**
	 * Returns the value of the '<em><b>Fog Density</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Fog Density</em>' attribute.
	 * @see #setFogDensity(double)
	 * @see org.diorama.model.scene.ScenePackage#getLightSettings_FogDensity()
	 * @model default="0.0"
	 *        annotation="parameter label='Density' section='Fog' min='0' max='10' keyed='true' description='For each metre at the fog\'s level. At 0.05, what is 20 m away keeps a third of its light.'"
	 * @generated
	 */
	public double getFogDensity() {
		return fogDensity;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.LightSettings#getFogDensity <em>Fog Density</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFogDensity the new value of the '<em>Fog Density</em>' attribute.
	 * @see #getFogDensity()
	 * @generated
	 */
	public void setFogDensity(double newFogDensity) {
		double oldFogDensity = fogDensity;
		fogDensity = newFogDensity;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LIGHT_SETTINGS__FOG_DENSITY, oldFogDensity, fogDensity));
	}

	/**
	 * Returns the value of the '<em><b>Fog Level</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Fog Level</em>' attribute.
	 * @see #setFogLevel(double)
	 * @see org.diorama.model.scene.ScenePackage#getLightSettings_FogLevel()
	 * @model default="0.0"
	 *        annotation="parameter label='Level' section='Fog' unit='m' min='-1e5' max='1e5' keyed='true' description='The height at which it has its density.'"
	 * @generated
	 */
	public double getFogLevel() {
		return fogLevel;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.LightSettings#getFogLevel <em>Fog Level</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFogLevel the new value of the '<em>Fog Level</em>' attribute.
	 * @see #getFogLevel()
	 * @generated
	 */
	public void setFogLevel(double newFogLevel) {
		double oldFogLevel = fogLevel;
		fogLevel = newFogLevel;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LIGHT_SETTINGS__FOG_LEVEL, oldFogLevel, fogLevel));
	}

	/**
	 * Returns the value of the '<em><b>Fog Height</b></em>' attribute.
	 * The default value is <code>"2.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Fog Height</em>' attribute.
	 * @see #setFogHeight(double)
	 * @see org.diorama.model.scene.ScenePackage#getLightSettings_FogHeight()
	 * @model default="2.0"
	 *        annotation="parameter label='Thins over' section='Fog' unit='m' min='0.01' max='1e5' keyed='true' description='With each such rise it thins to about a third.'"
	 * @generated
	 */
	public double getFogHeight() {
		return fogHeight;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.LightSettings#getFogHeight <em>Fog Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFogHeight the new value of the '<em>Fog Height</em>' attribute.
	 * @see #getFogHeight()
	 * @generated
	 */
	public void setFogHeight(double newFogHeight) {
		double oldFogHeight = fogHeight;
		fogHeight = newFogHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LIGHT_SETTINGS__FOG_HEIGHT, oldFogHeight, fogHeight));
	}

	/**
	 * Returns the value of the '<em><b>Fog Colour</b></em>' attribute.
	 * The default value is <code>"#c8d2dc"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Fog Colour</em>' attribute.
	 * @see #setFogColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getLightSettings_FogColour()
	 * @model default="#c8d2dc" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Fog' keyed='true'"
	 * @generated
	 */
	public Rgb getFogColour() {
		return fogColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.LightSettings#getFogColour <em>Fog Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFogColour the new value of the '<em>Fog Colour</em>' attribute.
	 * @see #getFogColour()
	 * @generated
	 */
	public void setFogColour(Rgb newFogColour) {
		Rgb oldFogColour = fogColour;
		fogColour = newFogColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LIGHT_SETTINGS__FOG_COLOUR, oldFogColour, fogColour));
	}

	/**
	 * Returns the value of the '<em><b>Detail</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Detail</em>' attribute.
	 * @see #setDetail(double)
	 * @see org.diorama.model.scene.ScenePackage#getLightSettings_Detail()
	 * @model default="1.0"
	 *        annotation="parameter label='Detail' section='Distance' min='0.25' max='1000' description='Multiplies the distances at which meshes give way to simpler ones. More is slower.'"
	 * @generated
	 */
	public double getDetail() {
		return detail;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.LightSettings#getDetail <em>Detail</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDetail the new value of the '<em>Detail</em>' attribute.
	 * @see #getDetail()
	 * @generated
	 */
	public void setDetail(double newDetail) {
		double oldDetail = detail;
		detail = newDetail;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.LIGHT_SETTINGS__DETAIL, oldDetail, detail));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.LIGHT_SETTINGS__EXPOSURE:
				return getExposure();
			case ScenePackage.LIGHT_SETTINGS__BLOOM:
				return getBloom();
			case ScenePackage.LIGHT_SETTINGS__AMBIENT_OCCLUSION:
				return isAmbientOcclusion();
			case ScenePackage.LIGHT_SETTINGS__SHADOWS:
				return getShadows();
			case ScenePackage.LIGHT_SETTINGS__SHADOW_QUALITY:
				return getShadowQuality();
			case ScenePackage.LIGHT_SETTINGS__FOG_DENSITY:
				return getFogDensity();
			case ScenePackage.LIGHT_SETTINGS__FOG_LEVEL:
				return getFogLevel();
			case ScenePackage.LIGHT_SETTINGS__FOG_HEIGHT:
				return getFogHeight();
			case ScenePackage.LIGHT_SETTINGS__FOG_COLOUR:
				return getFogColour();
			case ScenePackage.LIGHT_SETTINGS__DETAIL:
				return getDetail();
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
			case ScenePackage.LIGHT_SETTINGS__EXPOSURE:
				setExposure((Double)newValue);
				return;
			case ScenePackage.LIGHT_SETTINGS__BLOOM:
				setBloom((Double)newValue);
				return;
			case ScenePackage.LIGHT_SETTINGS__AMBIENT_OCCLUSION:
				setAmbientOcclusion((Boolean)newValue);
				return;
			case ScenePackage.LIGHT_SETTINGS__SHADOWS:
				setShadows((ShadowKind)newValue);
				return;
			case ScenePackage.LIGHT_SETTINGS__SHADOW_QUALITY:
				setShadowQuality((QualityLevel)newValue);
				return;
			case ScenePackage.LIGHT_SETTINGS__FOG_DENSITY:
				setFogDensity((Double)newValue);
				return;
			case ScenePackage.LIGHT_SETTINGS__FOG_LEVEL:
				setFogLevel((Double)newValue);
				return;
			case ScenePackage.LIGHT_SETTINGS__FOG_HEIGHT:
				setFogHeight((Double)newValue);
				return;
			case ScenePackage.LIGHT_SETTINGS__FOG_COLOUR:
				setFogColour((Rgb)newValue);
				return;
			case ScenePackage.LIGHT_SETTINGS__DETAIL:
				setDetail((Double)newValue);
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
			case ScenePackage.LIGHT_SETTINGS__EXPOSURE:
				setExposure(EXPOSURE_EDEFAULT);
				return;
			case ScenePackage.LIGHT_SETTINGS__BLOOM:
				setBloom(BLOOM_EDEFAULT);
				return;
			case ScenePackage.LIGHT_SETTINGS__AMBIENT_OCCLUSION:
				setAmbientOcclusion(AMBIENT_OCCLUSION_EDEFAULT);
				return;
			case ScenePackage.LIGHT_SETTINGS__SHADOWS:
				setShadows(SHADOWS_EDEFAULT);
				return;
			case ScenePackage.LIGHT_SETTINGS__SHADOW_QUALITY:
				setShadowQuality(SHADOW_QUALITY_EDEFAULT);
				return;
			case ScenePackage.LIGHT_SETTINGS__FOG_DENSITY:
				setFogDensity(FOG_DENSITY_EDEFAULT);
				return;
			case ScenePackage.LIGHT_SETTINGS__FOG_LEVEL:
				setFogLevel(FOG_LEVEL_EDEFAULT);
				return;
			case ScenePackage.LIGHT_SETTINGS__FOG_HEIGHT:
				setFogHeight(FOG_HEIGHT_EDEFAULT);
				return;
			case ScenePackage.LIGHT_SETTINGS__FOG_COLOUR:
				setFogColour(FOG_COLOUR_EDEFAULT);
				return;
			case ScenePackage.LIGHT_SETTINGS__DETAIL:
				setDetail(DETAIL_EDEFAULT);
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
			case ScenePackage.LIGHT_SETTINGS__EXPOSURE:
				return exposure != EXPOSURE_EDEFAULT;
			case ScenePackage.LIGHT_SETTINGS__BLOOM:
				return bloom != BLOOM_EDEFAULT;
			case ScenePackage.LIGHT_SETTINGS__AMBIENT_OCCLUSION:
				return ambientOcclusion != AMBIENT_OCCLUSION_EDEFAULT;
			case ScenePackage.LIGHT_SETTINGS__SHADOWS:
				return shadows != SHADOWS_EDEFAULT;
			case ScenePackage.LIGHT_SETTINGS__SHADOW_QUALITY:
				return shadowQuality != SHADOW_QUALITY_EDEFAULT;
			case ScenePackage.LIGHT_SETTINGS__FOG_DENSITY:
				return fogDensity != FOG_DENSITY_EDEFAULT;
			case ScenePackage.LIGHT_SETTINGS__FOG_LEVEL:
				return fogLevel != FOG_LEVEL_EDEFAULT;
			case ScenePackage.LIGHT_SETTINGS__FOG_HEIGHT:
				return fogHeight != FOG_HEIGHT_EDEFAULT;
			case ScenePackage.LIGHT_SETTINGS__FOG_COLOUR:
				return FOG_COLOUR_EDEFAULT == null ? fogColour != null : !FOG_COLOUR_EDEFAULT.equals(fogColour);
			case ScenePackage.LIGHT_SETTINGS__DETAIL:
				return detail != DETAIL_EDEFAULT;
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
		result.append(" (exposure: ");
		result.append(exposure);
		result.append(", bloom: ");
		result.append(bloom);
		result.append(", ambientOcclusion: ");
		result.append(ambientOcclusion);
		result.append(", shadows: ");
		result.append(shadows);
		result.append(", shadowQuality: ");
		result.append(shadowQuality);
		result.append(", fogDensity: ");
		result.append(fogDensity);
		result.append(", fogLevel: ");
		result.append(fogLevel);
		result.append(", fogHeight: ");
		result.append(fogHeight);
		result.append(", fogColour: ");
		result.append(fogColour);
		result.append(", detail: ");
		result.append(detail);
		result.append(')');
		return result.toString();
	}

} // LightSettings
