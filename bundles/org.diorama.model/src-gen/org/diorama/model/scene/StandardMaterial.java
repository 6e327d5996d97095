/**
 */
package org.diorama.model.scene;

import java.util.Collection;

import org.diorama.base.Rgb;
import org.diorama.base.Vec3;

import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.NotificationChain;

import org.eclipse.emf.common.util.EList;

import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.InternalEObject;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

import org.eclipse.emf.ecore.util.EObjectContainmentEList;
import org.eclipse.emf.ecore.util.InternalEList;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Standard Material</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * A metallic-roughness material, as in glTF.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getColour <em>Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getMetallic <em>Metallic</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getRoughness <em>Roughness</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#isDoubleSided <em>Double Sided</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getTranslucency <em>Translucency</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getPattern <em>Pattern</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getTexture <em>Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getTextureScale <em>Texture Scale</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getSampler <em>Sampler</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getWrap <em>Wrap</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#isContinuous <em>Continuous</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getContinuousOffset <em>Continuous Offset</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getContinuousScale <em>Continuous Scale</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#isNormalMap <em>Normal Map</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getNormalScale <em>Normal Scale</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getNormalTexture <em>Normal Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#isDirectX <em>Direct X</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getHeightTexture <em>Height Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getHeightDepth <em>Height Depth</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getNormalSampler <em>Normal Sampler</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getEmissive <em>Emissive</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getEmissiveStrength <em>Emissive Strength</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getEmissiveTexture <em>Emissive Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getAlphaMode <em>Alpha Mode</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getOpacity <em>Opacity</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getAlphaCutoff <em>Alpha Cutoff</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getMetallicRoughnessTexture <em>Metallic Roughness Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getOcclusionTexture <em>Occlusion Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getOcclusionStrength <em>Occlusion Strength</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getOcclusionUvSet <em>Occlusion Uv Set</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getTransmission <em>Transmission</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getThickness <em>Thickness</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getAttenuationColour <em>Attenuation Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getAttenuationDistance <em>Attenuation Distance</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getTransmissionTexture <em>Transmission Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getThicknessTexture <em>Thickness Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getIor <em>Ior</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getSpecular <em>Specular</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getSpecularColour <em>Specular Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getSpecularTexture <em>Specular Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getSpecularColourTexture <em>Specular Colour Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getClearcoat <em>Clearcoat</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getClearcoatRoughness <em>Clearcoat Roughness</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getClearcoatTexture <em>Clearcoat Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getClearcoatRoughnessTexture <em>Clearcoat Roughness Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getClearcoatNormalTexture <em>Clearcoat Normal Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getClearcoatNormalScale <em>Clearcoat Normal Scale</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getSheenColour <em>Sheen Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getSheenRoughness <em>Sheen Roughness</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getSheenColourTexture <em>Sheen Colour Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getSheenRoughnessTexture <em>Sheen Roughness Texture</em>}</li>
 *   <li>{@link org.diorama.model.scene.StandardMaterial#getLayouts <em>Layouts</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial()
 * @model kind="class"
 *        annotation="parameter folded='More maps,Transmission,Specular,Clear coat,Sheen'"
 * @generated
 */
public class StandardMaterial extends SceneMaterial {
	/**
	 * The default value of the '{@link #getColour() <em>Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#ffffff");

	/**
	 * The cached value of the '{@link #getColour() <em>Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb colour = COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getMetallic() <em>Metallic</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMetallic()
	 * @generated
	 * @ordered
	 */
	protected static final double METALLIC_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getMetallic() <em>Metallic</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMetallic()
	 * @generated
	 * @ordered
	 */
	protected double metallic = METALLIC_EDEFAULT;

	/**
	 * The default value of the '{@link #getRoughness() <em>Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoughness()
	 * @generated
	 * @ordered
	 */
	protected static final double ROUGHNESS_EDEFAULT = 0.6;

	/**
	 * The cached value of the '{@link #getRoughness() <em>Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoughness()
	 * @generated
	 * @ordered
	 */
	protected double roughness = ROUGHNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #isDoubleSided() <em>Double Sided</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isDoubleSided()
	 * @generated
	 * @ordered
	 */
	protected static final boolean DOUBLE_SIDED_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isDoubleSided() <em>Double Sided</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isDoubleSided()
	 * @generated
	 * @ordered
	 */
	protected boolean doubleSided = DOUBLE_SIDED_EDEFAULT;

	/**
	 * The default value of the '{@link #getTranslucency() <em>Translucency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTranslucency()
	 * @generated
	 * @ordered
	 */
	protected static final double TRANSLUCENCY_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getTranslucency() <em>Translucency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTranslucency()
	 * @generated
	 * @ordered
	 */
	protected double translucency = TRANSLUCENCY_EDEFAULT;

	/**
	 * The default value of the '{@link #getPattern() <em>Pattern</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPattern()
	 * @generated
	 * @ordered
	 */
	protected static final Pattern PATTERN_EDEFAULT = Pattern.NONE;

	/**
	 * The cached value of the '{@link #getPattern() <em>Pattern</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPattern()
	 * @generated
	 * @ordered
	 */
	protected Pattern pattern = PATTERN_EDEFAULT;

	/**
	 * The default value of the '{@link #getTexture() <em>Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getTexture() <em>Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTexture()
	 * @generated
	 * @ordered
	 */
	protected String texture = TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getTextureScale() <em>Texture Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTextureScale()
	 * @generated
	 * @ordered
	 */
	protected static final double TEXTURE_SCALE_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getTextureScale() <em>Texture Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTextureScale()
	 * @generated
	 * @ordered
	 */
	protected double textureScale = TEXTURE_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #getSampler() <em>Sampler</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSampler()
	 * @generated
	 * @ordered
	 */
	protected static final TextureSampler SAMPLER_EDEFAULT = TextureSampler.ANISOTROPIC;

	/**
	 * The cached value of the '{@link #getSampler() <em>Sampler</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSampler()
	 * @generated
	 * @ordered
	 */
	protected TextureSampler sampler = SAMPLER_EDEFAULT;

	/**
	 * The default value of the '{@link #getWrap() <em>Wrap</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWrap()
	 * @generated
	 * @ordered
	 */
	protected static final TextureWrap WRAP_EDEFAULT = TextureWrap.REPEAT;

	/**
	 * The cached value of the '{@link #getWrap() <em>Wrap</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWrap()
	 * @generated
	 * @ordered
	 */
	protected TextureWrap wrap = WRAP_EDEFAULT;

	/**
	 * The default value of the '{@link #isContinuous() <em>Continuous</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isContinuous()
	 * @generated
	 * @ordered
	 */
	protected static final boolean CONTINUOUS_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isContinuous() <em>Continuous</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isContinuous()
	 * @generated
	 * @ordered
	 */
	protected boolean continuous = CONTINUOUS_EDEFAULT;

	/**
	 * The default value of the '{@link #getContinuousOffset() <em>Continuous Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getContinuousOffset()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 CONTINUOUS_OFFSET_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0 0 0");

	/**
	 * The cached value of the '{@link #getContinuousOffset() <em>Continuous Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getContinuousOffset()
	 * @generated
	 * @ordered
	 */
	protected Vec3 continuousOffset = CONTINUOUS_OFFSET_EDEFAULT;

	/**
	 * The default value of the '{@link #getContinuousScale() <em>Continuous Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getContinuousScale()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 CONTINUOUS_SCALE_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "1 1 1");

	/**
	 * The cached value of the '{@link #getContinuousScale() <em>Continuous Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getContinuousScale()
	 * @generated
	 * @ordered
	 */
	protected Vec3 continuousScale = CONTINUOUS_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #isNormalMap() <em>Normal Map</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isNormalMap()
	 * @generated
	 * @ordered
	 */
	protected static final boolean NORMAL_MAP_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isNormalMap() <em>Normal Map</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isNormalMap()
	 * @generated
	 * @ordered
	 */
	protected boolean normalMap = NORMAL_MAP_EDEFAULT;

	/**
	 * The default value of the '{@link #getNormalScale() <em>Normal Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNormalScale()
	 * @generated
	 * @ordered
	 */
	protected static final double NORMAL_SCALE_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getNormalScale() <em>Normal Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNormalScale()
	 * @generated
	 * @ordered
	 */
	protected double normalScale = NORMAL_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #getNormalTexture() <em>Normal Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNormalTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String NORMAL_TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getNormalTexture() <em>Normal Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNormalTexture()
	 * @generated
	 * @ordered
	 */
	protected String normalTexture = NORMAL_TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #isDirectX() <em>Direct X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isDirectX()
	 * @generated
	 * @ordered
	 */
	protected static final boolean DIRECT_X_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isDirectX() <em>Direct X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isDirectX()
	 * @generated
	 * @ordered
	 */
	protected boolean directX = DIRECT_X_EDEFAULT;

	/**
	 * The default value of the '{@link #getHeightTexture() <em>Height Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeightTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String HEIGHT_TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getHeightTexture() <em>Height Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeightTexture()
	 * @generated
	 * @ordered
	 */
	protected String heightTexture = HEIGHT_TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getHeightDepth() <em>Height Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeightDepth()
	 * @generated
	 * @ordered
	 */
	protected static final double HEIGHT_DEPTH_EDEFAULT = 2.0;

	/**
	 * The cached value of the '{@link #getHeightDepth() <em>Height Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getHeightDepth()
	 * @generated
	 * @ordered
	 */
	protected double heightDepth = HEIGHT_DEPTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getNormalSampler() <em>Normal Sampler</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNormalSampler()
	 * @generated
	 * @ordered
	 */
	protected static final TextureSampler NORMAL_SAMPLER_EDEFAULT = TextureSampler.ANISOTROPIC;

	/**
	 * The cached value of the '{@link #getNormalSampler() <em>Normal Sampler</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getNormalSampler()
	 * @generated
	 * @ordered
	 */
	protected TextureSampler normalSampler = NORMAL_SAMPLER_EDEFAULT;

	/**
	 * The default value of the '{@link #getEmissive() <em>Emissive</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEmissive()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb EMISSIVE_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#000000");

	/**
	 * The cached value of the '{@link #getEmissive() <em>Emissive</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEmissive()
	 * @generated
	 * @ordered
	 */
	protected Rgb emissive = EMISSIVE_EDEFAULT;

	/**
	 * The default value of the '{@link #getEmissiveStrength() <em>Emissive Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEmissiveStrength()
	 * @generated
	 * @ordered
	 */
	protected static final double EMISSIVE_STRENGTH_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getEmissiveStrength() <em>Emissive Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEmissiveStrength()
	 * @generated
	 * @ordered
	 */
	protected double emissiveStrength = EMISSIVE_STRENGTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getEmissiveTexture() <em>Emissive Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEmissiveTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String EMISSIVE_TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getEmissiveTexture() <em>Emissive Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getEmissiveTexture()
	 * @generated
	 * @ordered
	 */
	protected String emissiveTexture = EMISSIVE_TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getAlphaMode() <em>Alpha Mode</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAlphaMode()
	 * @generated
	 * @ordered
	 */
	protected static final AlphaMode ALPHA_MODE_EDEFAULT = AlphaMode.OPAQUE;

	/**
	 * The cached value of the '{@link #getAlphaMode() <em>Alpha Mode</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAlphaMode()
	 * @generated
	 * @ordered
	 */
	protected AlphaMode alphaMode = ALPHA_MODE_EDEFAULT;

	/**
	 * The default value of the '{@link #getOpacity() <em>Opacity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOpacity()
	 * @generated
	 * @ordered
	 */
	protected static final double OPACITY_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getOpacity() <em>Opacity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOpacity()
	 * @generated
	 * @ordered
	 */
	protected double opacity = OPACITY_EDEFAULT;

	/**
	 * The default value of the '{@link #getAlphaCutoff() <em>Alpha Cutoff</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAlphaCutoff()
	 * @generated
	 * @ordered
	 */
	protected static final double ALPHA_CUTOFF_EDEFAULT = 0.5;

	/**
	 * The cached value of the '{@link #getAlphaCutoff() <em>Alpha Cutoff</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAlphaCutoff()
	 * @generated
	 * @ordered
	 */
	protected double alphaCutoff = ALPHA_CUTOFF_EDEFAULT;

	/**
	 * The default value of the '{@link #getMetallicRoughnessTexture() <em>Metallic Roughness Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMetallicRoughnessTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String METALLIC_ROUGHNESS_TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getMetallicRoughnessTexture() <em>Metallic Roughness Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMetallicRoughnessTexture()
	 * @generated
	 * @ordered
	 */
	protected String metallicRoughnessTexture = METALLIC_ROUGHNESS_TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getOcclusionTexture() <em>Occlusion Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOcclusionTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String OCCLUSION_TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getOcclusionTexture() <em>Occlusion Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOcclusionTexture()
	 * @generated
	 * @ordered
	 */
	protected String occlusionTexture = OCCLUSION_TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getOcclusionStrength() <em>Occlusion Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOcclusionStrength()
	 * @generated
	 * @ordered
	 */
	protected static final double OCCLUSION_STRENGTH_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getOcclusionStrength() <em>Occlusion Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOcclusionStrength()
	 * @generated
	 * @ordered
	 */
	protected double occlusionStrength = OCCLUSION_STRENGTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getOcclusionUvSet() <em>Occlusion Uv Set</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOcclusionUvSet()
	 * @generated
	 * @ordered
	 */
	protected static final UvSet OCCLUSION_UV_SET_EDEFAULT = UvSet.FIRST;

	/**
	 * The cached value of the '{@link #getOcclusionUvSet() <em>Occlusion Uv Set</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getOcclusionUvSet()
	 * @generated
	 * @ordered
	 */
	protected UvSet occlusionUvSet = OCCLUSION_UV_SET_EDEFAULT;

	/**
	 * The default value of the '{@link #getTransmission() <em>Transmission</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTransmission()
	 * @generated
	 * @ordered
	 */
	protected static final double TRANSMISSION_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getTransmission() <em>Transmission</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTransmission()
	 * @generated
	 * @ordered
	 */
	protected double transmission = TRANSMISSION_EDEFAULT;

	/**
	 * The default value of the '{@link #getThickness() <em>Thickness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getThickness()
	 * @generated
	 * @ordered
	 */
	protected static final double THICKNESS_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getThickness() <em>Thickness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getThickness()
	 * @generated
	 * @ordered
	 */
	protected double thickness = THICKNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getAttenuationColour() <em>Attenuation Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAttenuationColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb ATTENUATION_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#ffffff");

	/**
	 * The cached value of the '{@link #getAttenuationColour() <em>Attenuation Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAttenuationColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb attenuationColour = ATTENUATION_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getAttenuationDistance() <em>Attenuation Distance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAttenuationDistance()
	 * @generated
	 * @ordered
	 */
	protected static final double ATTENUATION_DISTANCE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getAttenuationDistance() <em>Attenuation Distance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAttenuationDistance()
	 * @generated
	 * @ordered
	 */
	protected double attenuationDistance = ATTENUATION_DISTANCE_EDEFAULT;

	/**
	 * The default value of the '{@link #getTransmissionTexture() <em>Transmission Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTransmissionTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String TRANSMISSION_TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getTransmissionTexture() <em>Transmission Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getTransmissionTexture()
	 * @generated
	 * @ordered
	 */
	protected String transmissionTexture = TRANSMISSION_TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getThicknessTexture() <em>Thickness Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getThicknessTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String THICKNESS_TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getThicknessTexture() <em>Thickness Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getThicknessTexture()
	 * @generated
	 * @ordered
	 */
	protected String thicknessTexture = THICKNESS_TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getIor() <em>Ior</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIor()
	 * @generated
	 * @ordered
	 */
	protected static final double IOR_EDEFAULT = 1.5;

	/**
	 * The cached value of the '{@link #getIor() <em>Ior</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getIor()
	 * @generated
	 * @ordered
	 */
	protected double ior = IOR_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpecular() <em>Specular</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpecular()
	 * @generated
	 * @ordered
	 */
	protected static final double SPECULAR_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getSpecular() <em>Specular</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpecular()
	 * @generated
	 * @ordered
	 */
	protected double specular = SPECULAR_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpecularColour() <em>Specular Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpecularColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb SPECULAR_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#ffffff");

	/**
	 * The cached value of the '{@link #getSpecularColour() <em>Specular Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpecularColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb specularColour = SPECULAR_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpecularTexture() <em>Specular Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpecularTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String SPECULAR_TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getSpecularTexture() <em>Specular Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpecularTexture()
	 * @generated
	 * @ordered
	 */
	protected String specularTexture = SPECULAR_TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpecularColourTexture() <em>Specular Colour Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpecularColourTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String SPECULAR_COLOUR_TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getSpecularColourTexture() <em>Specular Colour Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpecularColourTexture()
	 * @generated
	 * @ordered
	 */
	protected String specularColourTexture = SPECULAR_COLOUR_TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getClearcoat() <em>Clearcoat</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearcoat()
	 * @generated
	 * @ordered
	 */
	protected static final double CLEARCOAT_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getClearcoat() <em>Clearcoat</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearcoat()
	 * @generated
	 * @ordered
	 */
	protected double clearcoat = CLEARCOAT_EDEFAULT;

	/**
	 * The default value of the '{@link #getClearcoatRoughness() <em>Clearcoat Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearcoatRoughness()
	 * @generated
	 * @ordered
	 */
	protected static final double CLEARCOAT_ROUGHNESS_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getClearcoatRoughness() <em>Clearcoat Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearcoatRoughness()
	 * @generated
	 * @ordered
	 */
	protected double clearcoatRoughness = CLEARCOAT_ROUGHNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getClearcoatTexture() <em>Clearcoat Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearcoatTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String CLEARCOAT_TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getClearcoatTexture() <em>Clearcoat Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearcoatTexture()
	 * @generated
	 * @ordered
	 */
	protected String clearcoatTexture = CLEARCOAT_TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getClearcoatRoughnessTexture() <em>Clearcoat Roughness Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearcoatRoughnessTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String CLEARCOAT_ROUGHNESS_TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getClearcoatRoughnessTexture() <em>Clearcoat Roughness Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearcoatRoughnessTexture()
	 * @generated
	 * @ordered
	 */
	protected String clearcoatRoughnessTexture = CLEARCOAT_ROUGHNESS_TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getClearcoatNormalTexture() <em>Clearcoat Normal Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearcoatNormalTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String CLEARCOAT_NORMAL_TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getClearcoatNormalTexture() <em>Clearcoat Normal Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearcoatNormalTexture()
	 * @generated
	 * @ordered
	 */
	protected String clearcoatNormalTexture = CLEARCOAT_NORMAL_TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getClearcoatNormalScale() <em>Clearcoat Normal Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearcoatNormalScale()
	 * @generated
	 * @ordered
	 */
	protected static final double CLEARCOAT_NORMAL_SCALE_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getClearcoatNormalScale() <em>Clearcoat Normal Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClearcoatNormalScale()
	 * @generated
	 * @ordered
	 */
	protected double clearcoatNormalScale = CLEARCOAT_NORMAL_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #getSheenColour() <em>Sheen Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSheenColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb SHEEN_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#000000");

	/**
	 * The cached value of the '{@link #getSheenColour() <em>Sheen Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSheenColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb sheenColour = SHEEN_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getSheenRoughness() <em>Sheen Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSheenRoughness()
	 * @generated
	 * @ordered
	 */
	protected static final double SHEEN_ROUGHNESS_EDEFAULT = 0.5;

	/**
	 * The cached value of the '{@link #getSheenRoughness() <em>Sheen Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSheenRoughness()
	 * @generated
	 * @ordered
	 */
	protected double sheenRoughness = SHEEN_ROUGHNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getSheenColourTexture() <em>Sheen Colour Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSheenColourTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String SHEEN_COLOUR_TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getSheenColourTexture() <em>Sheen Colour Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSheenColourTexture()
	 * @generated
	 * @ordered
	 */
	protected String sheenColourTexture = SHEEN_COLOUR_TEXTURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getSheenRoughnessTexture() <em>Sheen Roughness Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSheenRoughnessTexture()
	 * @generated
	 * @ordered
	 */
	protected static final String SHEEN_ROUGHNESS_TEXTURE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getSheenRoughnessTexture() <em>Sheen Roughness Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSheenRoughnessTexture()
	 * @generated
	 * @ordered
	 */
	protected String sheenRoughnessTexture = SHEEN_ROUGHNESS_TEXTURE_EDEFAULT;

	/**
	 * The cached value of the '{@link #getLayouts() <em>Layouts</em>}' containment reference list.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLayouts()
	 * @generated
	 * @ordered
	 */
	protected EList<MapLayout> layouts;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected StandardMaterial() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.STANDARD_MATERIAL;
	}

	/**
	 * Returns the value of the '<em><b>Colour</b></em>' attribute.
	 * The default value is <code>"#ffffff"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Colour</em>' attribute.
	 * @see #setColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Colour()
	 * @model default="#ffffff" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' description='It multiplies the texture.' keyed='true'"
	 * @generated
	 */
	public Rgb getColour() {
		return colour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getColour <em>Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColour the new value of the '<em>Colour</em>' attribute.
	 * @see #getColour()
	 * @generated
	 */
	public void setColour(Rgb newColour) {
		Rgb oldColour = colour;
		colour = newColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__COLOUR, oldColour, colour));
	}

	/**
	 * Returns the value of the '<em><b>Metallic</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Metallic</em>' attribute.
	 * @see #setMetallic(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Metallic()
	 * @model default="0.0"
	 *        annotation="parameter label='Metallic' min='0' max='1' keyed='true'"
	 * @generated
	 */
	public double getMetallic() {
		return metallic;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getMetallic <em>Metallic</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMetallic the new value of the '<em>Metallic</em>' attribute.
	 * @see #getMetallic()
	 * @generated
	 */
	public void setMetallic(double newMetallic) {
		double oldMetallic = metallic;
		metallic = newMetallic;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__METALLIC, oldMetallic, metallic));
	}

	/**
	 * Returns the value of the '<em><b>Roughness</b></em>' attribute.
	 * The default value is <code>"0.6"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Roughness</em>' attribute.
	 * @see #setRoughness(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Roughness()
	 * @model default="0.6"
	 *        annotation="parameter label='Roughness' min='0' max='1' keyed='true'"
	 * @generated
	 */
	public double getRoughness() {
		return roughness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getRoughness <em>Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRoughness the new value of the '<em>Roughness</em>' attribute.
	 * @see #getRoughness()
	 * @generated
	 */
	public void setRoughness(double newRoughness) {
		double oldRoughness = roughness;
		roughness = newRoughness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__ROUGHNESS, oldRoughness, roughness));
	}

	/**
	 * Returns the value of the '<em><b>Double Sided</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Double Sided</em>' attribute.
	 * @see #setDoubleSided(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_DoubleSided()
	 * @model default="false"
	 *        annotation="parameter label='Double-sided'"
	 * @generated
	 */
	public boolean isDoubleSided() {
		return doubleSided;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#isDoubleSided <em>Double Sided</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDoubleSided the new value of the '<em>Double Sided</em>' attribute.
	 * @see #isDoubleSided()
	 * @generated
	 */
	public void setDoubleSided(boolean newDoubleSided) {
		boolean oldDoubleSided = doubleSided;
		doubleSided = newDoubleSided;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__DOUBLE_SIDED, oldDoubleSided, doubleSided));
	}

	/**
	 * Returns the value of the '<em><b>Translucency</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Translucency</em>' attribute.
	 * @see #setTranslucency(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Translucency()
	 * @model default="0.0"
	 *        annotation="parameter label='Translucency' min='0' max='1' description='The share of the light that shines through to the far side, as through a leaf or a lampshade.' keyed='true'"
	 * @generated
	 */
	public double getTranslucency() {
		return translucency;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getTranslucency <em>Translucency</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTranslucency the new value of the '<em>Translucency</em>' attribute.
	 * @see #getTranslucency()
	 * @generated
	 */
	public void setTranslucency(double newTranslucency) {
		double oldTranslucency = translucency;
		translucency = newTranslucency;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__TRANSLUCENCY, oldTranslucency, translucency));
	}

	/**
	 * Returns the value of the '<em><b>Pattern</b></em>' attribute.
	 * The default value is <code>"none"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.Pattern}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Pattern</em>' attribute.
	 * @see org.diorama.model.scene.Pattern
	 * @see #setPattern(Pattern)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Pattern()
	 * @model default="none"
	 *        annotation="parameter label='Pattern' section='Texture' description='A generated texture with its normal map.'"
	 * @generated
	 */
	public Pattern getPattern() {
		return pattern;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getPattern <em>Pattern</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPattern the new value of the '<em>Pattern</em>' attribute.
	 * @see org.diorama.model.scene.Pattern
	 * @see #getPattern()
	 * @generated
	 */
	public void setPattern(Pattern newPattern) {
		Pattern oldPattern = pattern;
		pattern = newPattern == null ? PATTERN_EDEFAULT : newPattern;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__PATTERN, oldPattern, pattern));
	}

	/**
	 * Returns the value of the '<em><b>Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Texture</em>' attribute.
	 * @see #setTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Texture()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Texture' extensions='png jpg jpeg webp tga dds' description='It takes the place of the pattern.'"
	 * @generated
	 */
	public String getTexture() {
		return texture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getTexture <em>Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTexture the new value of the '<em>Texture</em>' attribute.
	 * @see #getTexture()
	 * @generated
	 */
	public void setTexture(String newTexture) {
		String oldTexture = texture;
		texture = newTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__TEXTURE, oldTexture, texture));
	}

	/**
	 * Returns the value of the '<em><b>Texture Scale</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Texture Scale</em>' attribute.
	 * @see #setTextureScale(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_TextureScale()
	 * @model default="1.0"
	 *        annotation="parameter label='Repeats' section='Texture' min='0.0001' max='10000' description='On a built-in shape or with a continuous texture, repeats in a metre.' keyed='true'"
	 * @generated
	 */
	public double getTextureScale() {
		return textureScale;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getTextureScale <em>Texture Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTextureScale the new value of the '<em>Texture Scale</em>' attribute.
	 * @see #getTextureScale()
	 * @generated
	 */
	public void setTextureScale(double newTextureScale) {
		double oldTextureScale = textureScale;
		textureScale = newTextureScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__TEXTURE_SCALE, oldTextureScale, textureScale));
	}

	/**
	 * Returns the value of the '<em><b>Sampler</b></em>' attribute.
	 * The default value is <code>"anisotropic"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.TextureSampler}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sampler</em>' attribute.
	 * @see org.diorama.model.scene.TextureSampler
	 * @see #setSampler(TextureSampler)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Sampler()
	 * @model default="anisotropic"
	 *        annotation="parameter label='Sampler' section='Texture' description='Anisotropic and trilinear use a mip chain. Bilinear and nearest do not, and shimmer from afar.'"
	 * @generated
	 */
	public TextureSampler getSampler() {
		return sampler;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getSampler <em>Sampler</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSampler the new value of the '<em>Sampler</em>' attribute.
	 * @see org.diorama.model.scene.TextureSampler
	 * @see #getSampler()
	 * @generated
	 */
	public void setSampler(TextureSampler newSampler) {
		TextureSampler oldSampler = sampler;
		sampler = newSampler == null ? SAMPLER_EDEFAULT : newSampler;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__SAMPLER, oldSampler, sampler));
	}

	/**
	 * Returns the value of the '<em><b>Wrap</b></em>' attribute.
	 * The default value is <code>"repeat"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.TextureWrap}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wrap</em>' attribute.
	 * @see org.diorama.model.scene.TextureWrap
	 * @see #setWrap(TextureWrap)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Wrap()
	 * @model default="repeat"
	 *        annotation="parameter label='Edges' section='Texture'"
	 * @generated
	 */
	public TextureWrap getWrap() {
		return wrap;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getWrap <em>Wrap</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWrap the new value of the '<em>Wrap</em>' attribute.
	 * @see org.diorama.model.scene.TextureWrap
	 * @see #getWrap()
	 * @generated
	 */
	public void setWrap(TextureWrap newWrap) {
		TextureWrap oldWrap = wrap;
		wrap = newWrap == null ? WRAP_EDEFAULT : newWrap;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__WRAP, oldWrap, wrap));
	}

	/**
	 * Returns the value of the '<em><b>Continuous</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Continuous</em>' attribute.
	 * @see #setContinuous(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Continuous()
	 * @model default="false"
	 *        annotation="parameter label='Continuous' section='Texture' description='Pieces at rest show one texture, and each keeps its part in flight. It takes the place of the mesh\'s first UV set.'"
	 * @generated
	 */
	public boolean isContinuous() {
		return continuous;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#isContinuous <em>Continuous</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newContinuous the new value of the '<em>Continuous</em>' attribute.
	 * @see #isContinuous()
	 * @generated
	 */
	public void setContinuous(boolean newContinuous) {
		boolean oldContinuous = continuous;
		continuous = newContinuous;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__CONTINUOUS, oldContinuous, continuous));
	}

	/**
	 * Returns the value of the '<em><b>Continuous Offset</b></em>' attribute.
	 * The default value is <code>"0 0 0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Continuous Offset</em>' attribute.
	 * @see #setContinuousOffset(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_ContinuousOffset()
	 * @model default="0 0 0" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Offset' section='Texture' unit='m' min='-1e6' max='1e6' when='continuous:true' description='Moves the continuous texture.'"
	 * @generated
	 */
	public Vec3 getContinuousOffset() {
		return continuousOffset;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getContinuousOffset <em>Continuous Offset</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newContinuousOffset the new value of the '<em>Continuous Offset</em>' attribute.
	 * @see #getContinuousOffset()
	 * @generated
	 */
	public void setContinuousOffset(Vec3 newContinuousOffset) {
		Vec3 oldContinuousOffset = continuousOffset;
		continuousOffset = newContinuousOffset;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__CONTINUOUS_OFFSET, oldContinuousOffset, continuousOffset));
	}

	/**
	 * Returns the value of the '<em><b>Continuous Scale</b></em>' attribute.
	 * The default value is <code>"1 1 1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Continuous Scale</em>' attribute.
	 * @see #setContinuousScale(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_ContinuousScale()
	 * @model default="1 1 1" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Scale' section='Texture' min='0.0001' max='10000' when='continuous:true' description='Stretches the continuous texture along each axis.'"
	 * @generated
	 */
	public Vec3 getContinuousScale() {
		return continuousScale;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getContinuousScale <em>Continuous Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newContinuousScale the new value of the '<em>Continuous Scale</em>' attribute.
	 * @see #getContinuousScale()
	 * @generated
	 */
	public void setContinuousScale(Vec3 newContinuousScale) {
		Vec3 oldContinuousScale = continuousScale;
		continuousScale = newContinuousScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__CONTINUOUS_SCALE, oldContinuousScale, continuousScale));
	}

	/**
	 * Returns the value of the '<em><b>Normal Map</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Normal Map</em>' attribute.
	 * @see #setNormalMap(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_NormalMap()
	 * @model default="true"
	 *        annotation="parameter label='Enabled' section='Normal map'"
	 * @generated
	 */
	public boolean isNormalMap() {
		return normalMap;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#isNormalMap <em>Normal Map</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newNormalMap the new value of the '<em>Normal Map</em>' attribute.
	 * @see #isNormalMap()
	 * @generated
	 */
	public void setNormalMap(boolean newNormalMap) {
		boolean oldNormalMap = normalMap;
		normalMap = newNormalMap;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__NORMAL_MAP, oldNormalMap, normalMap));
	}

	/**
	 * Returns the value of the '<em><b>Normal Scale</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Normal Scale</em>' attribute.
	 * @see #setNormalScale(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_NormalScale()
	 * @model default="1.0"
	 *        annotation="parameter label='Scale' section='Normal map' min='0' max='10' when='normalMap:true' description='0 flattens, 1 is as painted, and more exaggerates.' keyed='true'"
	 * @generated
	 */
	public double getNormalScale() {
		return normalScale;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getNormalScale <em>Normal Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newNormalScale the new value of the '<em>Normal Scale</em>' attribute.
	 * @see #getNormalScale()
	 * @generated
	 */
	public void setNormalScale(double newNormalScale) {
		double oldNormalScale = normalScale;
		normalScale = newNormalScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__NORMAL_SCALE, oldNormalScale, normalScale));
	}

	/**
	 * Returns the value of the '<em><b>Normal Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Normal Texture</em>' attribute.
	 * @see #setNormalTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_NormalTexture()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Normal map' extensions='png jpg jpeg webp tga dds' when='normalMap:true' description='It takes the place of the height image and of the pattern\'s normal map.'"
	 * @generated
	 */
	public String getNormalTexture() {
		return normalTexture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getNormalTexture <em>Normal Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newNormalTexture the new value of the '<em>Normal Texture</em>' attribute.
	 * @see #getNormalTexture()
	 * @generated
	 */
	public void setNormalTexture(String newNormalTexture) {
		String oldNormalTexture = normalTexture;
		normalTexture = newNormalTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__NORMAL_TEXTURE, oldNormalTexture, normalTexture));
	}

	/**
	 * Returns the value of the '<em><b>Direct X</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Direct X</em>' attribute.
	 * @see #setDirectX(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_DirectX()
	 * @model default="false"
	 *        annotation="parameter label='DirectX green' section='Normal map' when='normalMap:true' description='Green points down the normal image. Try it if bumps look like dents.'"
	 * @generated
	 */
	public boolean isDirectX() {
		return directX;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#isDirectX <em>Direct X</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDirectX the new value of the '<em>Direct X</em>' attribute.
	 * @see #isDirectX()
	 * @generated
	 */
	public void setDirectX(boolean newDirectX) {
		boolean oldDirectX = directX;
		directX = newDirectX;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__DIRECT_X, oldDirectX, directX));
	}

	/**
	 * Returns the value of the '<em><b>Height Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Height Texture</em>' attribute.
	 * @see #setHeightTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_HeightTexture()
	 * @model default=""
	 *        annotation="parameter label='Height image' section='Normal map' extensions='png jpg jpeg webp tga dds tif tiff' when='normalMap:true' description='A normal map is made from its brightness.'"
	 * @generated
	 */
	public String getHeightTexture() {
		return heightTexture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getHeightTexture <em>Height Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newHeightTexture the new value of the '<em>Height Texture</em>' attribute.
	 * @see #getHeightTexture()
	 * @generated
	 */
	public void setHeightTexture(String newHeightTexture) {
		String oldHeightTexture = heightTexture;
		heightTexture = newHeightTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__HEIGHT_TEXTURE, oldHeightTexture, heightTexture));
	}

	/**
	 * Returns the value of the '<em><b>Height Depth</b></em>' attribute.
	 * The default value is <code>"2.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Height Depth</em>' attribute.
	 * @see #setHeightDepth(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_HeightDepth()
	 * @model default="2.0"
	 *        annotation="parameter label='Height depth' section='Normal map' unit='%' min='0' max='100' when='normalMap:true' description='How far white stands above black, as a share of the image\'s width.'"
	 * @generated
	 */
	public double getHeightDepth() {
		return heightDepth;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getHeightDepth <em>Height Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newHeightDepth the new value of the '<em>Height Depth</em>' attribute.
	 * @see #getHeightDepth()
	 * @generated
	 */
	public void setHeightDepth(double newHeightDepth) {
		double oldHeightDepth = heightDepth;
		heightDepth = newHeightDepth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__HEIGHT_DEPTH, oldHeightDepth, heightDepth));
	}

	/**
	 * Returns the value of the '<em><b>Normal Sampler</b></em>' attribute.
	 * The default value is <code>"anisotropic"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.TextureSampler}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Normal Sampler</em>' attribute.
	 * @see org.diorama.model.scene.TextureSampler
	 * @see #setNormalSampler(TextureSampler)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_NormalSampler()
	 * @model default="anisotropic"
	 *        annotation="parameter label='Sampler' section='Normal map' when='normalMap:true' description='Anisotropic and trilinear use a mip chain, so that distant bumps fade. Bilinear and nearest do not.'"
	 * @generated
	 */
	public TextureSampler getNormalSampler() {
		return normalSampler;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getNormalSampler <em>Normal Sampler</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newNormalSampler the new value of the '<em>Normal Sampler</em>' attribute.
	 * @see org.diorama.model.scene.TextureSampler
	 * @see #getNormalSampler()
	 * @generated
	 */
	public void setNormalSampler(TextureSampler newNormalSampler) {
		TextureSampler oldNormalSampler = normalSampler;
		normalSampler = newNormalSampler == null ? NORMAL_SAMPLER_EDEFAULT : newNormalSampler;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__NORMAL_SAMPLER, oldNormalSampler, normalSampler));
	}

	/**
	 * Returns the value of the '<em><b>Emissive</b></em>' attribute.
	 * The default value is <code>"#000000"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Emissive</em>' attribute.
	 * @see #setEmissive(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Emissive()
	 * @model default="#000000" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Emission' description='It multiplies the image.' keyed='true'"
	 * @generated
	 */
	public Rgb getEmissive() {
		return emissive;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getEmissive <em>Emissive</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEmissive the new value of the '<em>Emissive</em>' attribute.
	 * @see #getEmissive()
	 * @generated
	 */
	public void setEmissive(Rgb newEmissive) {
		Rgb oldEmissive = emissive;
		emissive = newEmissive;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__EMISSIVE, oldEmissive, emissive));
	}

	/**
	 * Returns the value of the '<em><b>Emissive Strength</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Emissive Strength</em>' attribute.
	 * @see #setEmissiveStrength(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_EmissiveStrength()
	 * @model default="1.0"
	 *        annotation="parameter label='Strength' section='Emission' min='0' max='10000' keyed='true'"
	 * @generated
	 */
	public double getEmissiveStrength() {
		return emissiveStrength;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getEmissiveStrength <em>Emissive Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEmissiveStrength the new value of the '<em>Emissive Strength</em>' attribute.
	 * @see #getEmissiveStrength()
	 * @generated
	 */
	public void setEmissiveStrength(double newEmissiveStrength) {
		double oldEmissiveStrength = emissiveStrength;
		emissiveStrength = newEmissiveStrength;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__EMISSIVE_STRENGTH, oldEmissiveStrength, emissiveStrength));
	}

	/**
	 * Returns the value of the '<em><b>Emissive Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Emissive Texture</em>' attribute.
	 * @see #setEmissiveTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_EmissiveTexture()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Emission' extensions='png jpg jpeg webp tga dds'"
	 * @generated
	 */
	public String getEmissiveTexture() {
		return emissiveTexture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getEmissiveTexture <em>Emissive Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newEmissiveTexture the new value of the '<em>Emissive Texture</em>' attribute.
	 * @see #getEmissiveTexture()
	 * @generated
	 */
	public void setEmissiveTexture(String newEmissiveTexture) {
		String oldEmissiveTexture = emissiveTexture;
		emissiveTexture = newEmissiveTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__EMISSIVE_TEXTURE, oldEmissiveTexture, emissiveTexture));
	}

	/**
	 * Returns the value of the '<em><b>Alpha Mode</b></em>' attribute.
	 * The default value is <code>"opaque"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.AlphaMode}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Alpha Mode</em>' attribute.
	 * @see org.diorama.model.scene.AlphaMode
	 * @see #setAlphaMode(AlphaMode)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_AlphaMode()
	 * @model default="opaque"
	 *        annotation="parameter label='Mode' section='Transparency' description='Mask cuts holes, and blend is see-through. Both read the image\'s alpha.'"
	 * @generated
	 */
	public AlphaMode getAlphaMode() {
		return alphaMode;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getAlphaMode <em>Alpha Mode</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAlphaMode the new value of the '<em>Alpha Mode</em>' attribute.
	 * @see org.diorama.model.scene.AlphaMode
	 * @see #getAlphaMode()
	 * @generated
	 */
	public void setAlphaMode(AlphaMode newAlphaMode) {
		AlphaMode oldAlphaMode = alphaMode;
		alphaMode = newAlphaMode == null ? ALPHA_MODE_EDEFAULT : newAlphaMode;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__ALPHA_MODE, oldAlphaMode, alphaMode));
	}

	/**
	 * Returns the value of the '<em><b>Opacity</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Opacity</em>' attribute.
	 * @see #setOpacity(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Opacity()
	 * @model default="1.0"
	 *        annotation="parameter label='Opacity' section='Transparency' min='0' max='1' when='alphaMode:mask blend' keyed='true'"
	 * @generated
	 */
	public double getOpacity() {
		return opacity;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getOpacity <em>Opacity</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOpacity the new value of the '<em>Opacity</em>' attribute.
	 * @see #getOpacity()
	 * @generated
	 */
	public void setOpacity(double newOpacity) {
		double oldOpacity = opacity;
		opacity = newOpacity;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__OPACITY, oldOpacity, opacity));
	}

	/**
	 * Returns the value of the '<em><b>Alpha Cutoff</b></em>' attribute.
	 * The default value is <code>"0.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Alpha Cutoff</em>' attribute.
	 * @see #setAlphaCutoff(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_AlphaCutoff()
	 * @model default="0.5"
	 *        annotation="parameter label='Cutoff' section='Transparency' min='0' max='1' when='alphaMode:mask' description='Lower alpha makes a hole.'"
	 * @generated
	 */
	public double getAlphaCutoff() {
		return alphaCutoff;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getAlphaCutoff <em>Alpha Cutoff</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAlphaCutoff the new value of the '<em>Alpha Cutoff</em>' attribute.
	 * @see #getAlphaCutoff()
	 * @generated
	 */
	public void setAlphaCutoff(double newAlphaCutoff) {
		double oldAlphaCutoff = alphaCutoff;
		alphaCutoff = newAlphaCutoff;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__ALPHA_CUTOFF, oldAlphaCutoff, alphaCutoff));
	}

	/**
	 * Returns the value of the '<em><b>Metallic Roughness Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Metallic Roughness Texture</em>' attribute.
	 * @see #setMetallicRoughnessTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_MetallicRoughnessTexture()
	 * @model default=""
	 *        annotation="parameter label='Metal, roughness' section='More maps' extensions='png jpg jpeg webp tga dds' description='Green multiplies the roughness, and blue the metallic value.'"
	 * @generated
	 */
	public String getMetallicRoughnessTexture() {
		return metallicRoughnessTexture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getMetallicRoughnessTexture <em>Metallic Roughness Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMetallicRoughnessTexture the new value of the '<em>Metallic Roughness Texture</em>' attribute.
	 * @see #getMetallicRoughnessTexture()
	 * @generated
	 */
	public void setMetallicRoughnessTexture(String newMetallicRoughnessTexture) {
		String oldMetallicRoughnessTexture = metallicRoughnessTexture;
		metallicRoughnessTexture = newMetallicRoughnessTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__METALLIC_ROUGHNESS_TEXTURE, oldMetallicRoughnessTexture, metallicRoughnessTexture));
	}

	/**
	 * Returns the value of the '<em><b>Occlusion Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Occlusion Texture</em>' attribute.
	 * @see #setOcclusionTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_OcclusionTexture()
	 * @model default=""
	 *        annotation="parameter label='Occlusion' section='More maps' extensions='png jpg jpeg webp tga dds' description='Red darkens indirect light.'"
	 * @generated
	 */
	public String getOcclusionTexture() {
		return occlusionTexture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getOcclusionTexture <em>Occlusion Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOcclusionTexture the new value of the '<em>Occlusion Texture</em>' attribute.
	 * @see #getOcclusionTexture()
	 * @generated
	 */
	public void setOcclusionTexture(String newOcclusionTexture) {
		String oldOcclusionTexture = occlusionTexture;
		occlusionTexture = newOcclusionTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__OCCLUSION_TEXTURE, oldOcclusionTexture, occlusionTexture));
	}

	/**
	 * Returns the value of the '<em><b>Occlusion Strength</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Occlusion Strength</em>' attribute.
	 * @see #setOcclusionStrength(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_OcclusionStrength()
	 * @model default="1.0"
	 *        annotation="parameter label='Occlusion strength' section='More maps' min='0' max='1' keyed='true'"
	 * @generated
	 */
	public double getOcclusionStrength() {
		return occlusionStrength;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getOcclusionStrength <em>Occlusion Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOcclusionStrength the new value of the '<em>Occlusion Strength</em>' attribute.
	 * @see #getOcclusionStrength()
	 * @generated
	 */
	public void setOcclusionStrength(double newOcclusionStrength) {
		double oldOcclusionStrength = occlusionStrength;
		occlusionStrength = newOcclusionStrength;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__OCCLUSION_STRENGTH, oldOcclusionStrength, occlusionStrength));
	}

	/**
	 * Returns the value of the '<em><b>Occlusion Uv Set</b></em>' attribute.
	 * The default value is <code>"first"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.UvSet}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Occlusion Uv Set</em>' attribute.
	 * @see org.diorama.model.scene.UvSet
	 * @see #setOcclusionUvSet(UvSet)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_OcclusionUvSet()
	 * @model default="first"
	 *        annotation="parameter label='Occlusion UV set' section='More maps' description='The second set is not repeated, which suits a baked map.'"
	 * @generated
	 */
	public UvSet getOcclusionUvSet() {
		return occlusionUvSet;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getOcclusionUvSet <em>Occlusion Uv Set</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOcclusionUvSet the new value of the '<em>Occlusion Uv Set</em>' attribute.
	 * @see org.diorama.model.scene.UvSet
	 * @see #getOcclusionUvSet()
	 * @generated
	 */
	public void setOcclusionUvSet(UvSet newOcclusionUvSet) {
		UvSet oldOcclusionUvSet = occlusionUvSet;
		occlusionUvSet = newOcclusionUvSet == null ? OCCLUSION_UV_SET_EDEFAULT : newOcclusionUvSet;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__OCCLUSION_UV_SET, oldOcclusionUvSet, occlusionUvSet));
	}

	/**
	 * Returns the value of the '<em><b>Transmission</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Transmission</em>' attribute.
	 * @see #setTransmission(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Transmission()
	 * @model default="0.0"
	 *        annotation="parameter label='Amount' section='Transmission' min='0' max='1' description='At 1 it is glass, which its colour tints and its roughness frosts.' keyed='true'"
	 * @generated
	 */
	public double getTransmission() {
		return transmission;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getTransmission <em>Transmission</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTransmission the new value of the '<em>Transmission</em>' attribute.
	 * @see #getTransmission()
	 * @generated
	 */
	public void setTransmission(double newTransmission) {
		double oldTransmission = transmission;
		transmission = newTransmission;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__TRANSMISSION, oldTransmission, transmission));
	}

	/**
	 * Returns the value of the '<em><b>Thickness</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Thickness</em>' attribute.
	 * @see #setThickness(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Thickness()
	 * @model default="0.0"
	 *        annotation="parameter label='Thickness' section='Transmission' min='0' max='10000' unit='m' description='How far light travels inside, before any scale of the node. At 0 it is a thin pane, which bends no light.' keyed='true'"
	 * @generated
	 */
	public double getThickness() {
		return thickness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getThickness <em>Thickness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newThickness the new value of the '<em>Thickness</em>' attribute.
	 * @see #getThickness()
	 * @generated
	 */
	public void setThickness(double newThickness) {
		double oldThickness = thickness;
		thickness = newThickness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__THICKNESS, oldThickness, thickness));
	}

	/**
	 * Returns the value of the '<em><b>Attenuation Colour</b></em>' attribute.
	 * The default value is <code>"#ffffff"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Attenuation Colour</em>' attribute.
	 * @see #setAttenuationColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_AttenuationColour()
	 * @model default="#ffffff" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Inner colour' section='Transmission' description='What white light becomes inside, after the inner distance.' keyed='true'"
	 * @generated
	 */
	public Rgb getAttenuationColour() {
		return attenuationColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getAttenuationColour <em>Attenuation Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAttenuationColour the new value of the '<em>Attenuation Colour</em>' attribute.
	 * @see #getAttenuationColour()
	 * @generated
	 */
	public void setAttenuationColour(Rgb newAttenuationColour) {
		Rgb oldAttenuationColour = attenuationColour;
		attenuationColour = newAttenuationColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__ATTENUATION_COLOUR, oldAttenuationColour, attenuationColour));
	}

	/**
	 * Returns the value of the '<em><b>Attenuation Distance</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Attenuation Distance</em>' attribute.
	 * @see #setAttenuationDistance(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_AttenuationDistance()
	 * @model default="0.0"
	 *        annotation="parameter label='Inner distance' section='Transmission' min='0' max='10000' unit='m' description='At 0 the inside is clear.' keyed='true'"
	 * @generated
	 */
	public double getAttenuationDistance() {
		return attenuationDistance;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getAttenuationDistance <em>Attenuation Distance</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAttenuationDistance the new value of the '<em>Attenuation Distance</em>' attribute.
	 * @see #getAttenuationDistance()
	 * @generated
	 */
	public void setAttenuationDistance(double newAttenuationDistance) {
		double oldAttenuationDistance = attenuationDistance;
		attenuationDistance = newAttenuationDistance;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__ATTENUATION_DISTANCE, oldAttenuationDistance, attenuationDistance));
	}

	/**
	 * Returns the value of the '<em><b>Transmission Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Transmission Texture</em>' attribute.
	 * @see #setTransmissionTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_TransmissionTexture()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Transmission' extensions='png jpg jpeg webp tga dds' description='Red multiplies the amount.'"
	 * @generated
	 */
	public String getTransmissionTexture() {
		return transmissionTexture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getTransmissionTexture <em>Transmission Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newTransmissionTexture the new value of the '<em>Transmission Texture</em>' attribute.
	 * @see #getTransmissionTexture()
	 * @generated
	 */
	public void setTransmissionTexture(String newTransmissionTexture) {
		String oldTransmissionTexture = transmissionTexture;
		transmissionTexture = newTransmissionTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__TRANSMISSION_TEXTURE, oldTransmissionTexture, transmissionTexture));
	}

	/**
	 * Returns the value of the '<em><b>Thickness Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Thickness Texture</em>' attribute.
	 * @see #setThicknessTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_ThicknessTexture()
	 * @model default=""
	 *        annotation="parameter label='Thickness image' section='Transmission' extensions='png jpg jpeg webp tga dds' description='Green multiplies the thickness.'"
	 * @generated
	 */
	public String getThicknessTexture() {
		return thicknessTexture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getThicknessTexture <em>Thickness Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newThicknessTexture the new value of the '<em>Thickness Texture</em>' attribute.
	 * @see #getThicknessTexture()
	 * @generated
	 */
	public void setThicknessTexture(String newThicknessTexture) {
		String oldThicknessTexture = thicknessTexture;
		thicknessTexture = newThicknessTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__THICKNESS_TEXTURE, oldThicknessTexture, thicknessTexture));
	}

	/**
	 * Returns the value of the '<em><b>Ior</b></em>' attribute.
	 * The default value is <code>"1.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Ior</em>' attribute.
	 * @see #setIor(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Ior()
	 * @model default="1.5"
	 *        annotation="parameter label='Refractive index' section='Specular' min='1' max='5' description='It sets how much a non-metal mirrors, and how far glass bends light. Water has 1.33, glass 1.5 and diamond 2.42.' keyed='true'"
	 * @generated
	 */
	public double getIor() {
		return ior;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getIor <em>Ior</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newIor the new value of the '<em>Ior</em>' attribute.
	 * @see #getIor()
	 * @generated
	 */
	public void setIor(double newIor) {
		double oldIor = ior;
		ior = newIor;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__IOR, oldIor, ior));
	}

	/**
	 * Returns the value of the '<em><b>Specular</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Specular</em>' attribute.
	 * @see #setSpecular(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Specular()
	 * @model default="1.0"
	 *        annotation="parameter label='Amount' section='Specular' min='0' max='1' description='It multiplies what a non-metal mirrors.' keyed='true'"
	 * @generated
	 */
	public double getSpecular() {
		return specular;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getSpecular <em>Specular</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpecular the new value of the '<em>Specular</em>' attribute.
	 * @see #getSpecular()
	 * @generated
	 */
	public void setSpecular(double newSpecular) {
		double oldSpecular = specular;
		specular = newSpecular;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__SPECULAR, oldSpecular, specular));
	}

	/**
	 * Returns the value of the '<em><b>Specular Colour</b></em>' attribute.
	 * The default value is <code>"#ffffff"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Specular Colour</em>' attribute.
	 * @see #setSpecularColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_SpecularColour()
	 * @model default="#ffffff" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Specular' description='It tints what a non-metal mirrors head on.' keyed='true'"
	 * @generated
	 */
	public Rgb getSpecularColour() {
		return specularColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getSpecularColour <em>Specular Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpecularColour the new value of the '<em>Specular Colour</em>' attribute.
	 * @see #getSpecularColour()
	 * @generated
	 */
	public void setSpecularColour(Rgb newSpecularColour) {
		Rgb oldSpecularColour = specularColour;
		specularColour = newSpecularColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__SPECULAR_COLOUR, oldSpecularColour, specularColour));
	}

	/**
	 * Returns the value of the '<em><b>Specular Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Specular Texture</em>' attribute.
	 * @see #setSpecularTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_SpecularTexture()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Specular' extensions='png jpg jpeg webp tga dds' description='Alpha multiplies the amount.'"
	 * @generated
	 */
	public String getSpecularTexture() {
		return specularTexture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getSpecularTexture <em>Specular Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpecularTexture the new value of the '<em>Specular Texture</em>' attribute.
	 * @see #getSpecularTexture()
	 * @generated
	 */
	public void setSpecularTexture(String newSpecularTexture) {
		String oldSpecularTexture = specularTexture;
		specularTexture = newSpecularTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__SPECULAR_TEXTURE, oldSpecularTexture, specularTexture));
	}

	/**
	 * Returns the value of the '<em><b>Specular Colour Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Specular Colour Texture</em>' attribute.
	 * @see #setSpecularColourTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_SpecularColourTexture()
	 * @model default=""
	 *        annotation="parameter label='Colour image' section='Specular' extensions='png jpg jpeg webp tga dds' description='It multiplies the colour.'"
	 * @generated
	 */
	public String getSpecularColourTexture() {
		return specularColourTexture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getSpecularColourTexture <em>Specular Colour Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpecularColourTexture the new value of the '<em>Specular Colour Texture</em>' attribute.
	 * @see #getSpecularColourTexture()
	 * @generated
	 */
	public void setSpecularColourTexture(String newSpecularColourTexture) {
		String oldSpecularColourTexture = specularColourTexture;
		specularColourTexture = newSpecularColourTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__SPECULAR_COLOUR_TEXTURE, oldSpecularColourTexture, specularColourTexture));
	}

	/**
	 * Returns the value of the '<em><b>Clearcoat</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Clearcoat</em>' attribute.
	 * @see #setClearcoat(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Clearcoat()
	 * @model default="0.0"
	 *        annotation="parameter label='Amount' section='Clear coat' min='0' max='1' description='A layer of varnish over all the rest.' keyed='true'"
	 * @generated
	 */
	public double getClearcoat() {
		return clearcoat;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getClearcoat <em>Clearcoat</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newClearcoat the new value of the '<em>Clearcoat</em>' attribute.
	 * @see #getClearcoat()
	 * @generated
	 */
	public void setClearcoat(double newClearcoat) {
		double oldClearcoat = clearcoat;
		clearcoat = newClearcoat;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__CLEARCOAT, oldClearcoat, clearcoat));
	}

	/**
	 * Returns the value of the '<em><b>Clearcoat Roughness</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Clearcoat Roughness</em>' attribute.
	 * @see #setClearcoatRoughness(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_ClearcoatRoughness()
	 * @model default="0.0"
	 *        annotation="parameter label='Roughness' section='Clear coat' min='0' max='1' keyed='true'"
	 * @generated
	 */
	public double getClearcoatRoughness() {
		return clearcoatRoughness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getClearcoatRoughness <em>Clearcoat Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newClearcoatRoughness the new value of the '<em>Clearcoat Roughness</em>' attribute.
	 * @see #getClearcoatRoughness()
	 * @generated
	 */
	public void setClearcoatRoughness(double newClearcoatRoughness) {
		double oldClearcoatRoughness = clearcoatRoughness;
		clearcoatRoughness = newClearcoatRoughness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS, oldClearcoatRoughness, clearcoatRoughness));
	}

	/**
	 * Returns the value of the '<em><b>Clearcoat Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Clearcoat Texture</em>' attribute.
	 * @see #setClearcoatTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_ClearcoatTexture()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Clear coat' extensions='png jpg jpeg webp tga dds' description='Red multiplies the amount.'"
	 * @generated
	 */
	public String getClearcoatTexture() {
		return clearcoatTexture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getClearcoatTexture <em>Clearcoat Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newClearcoatTexture the new value of the '<em>Clearcoat Texture</em>' attribute.
	 * @see #getClearcoatTexture()
	 * @generated
	 */
	public void setClearcoatTexture(String newClearcoatTexture) {
		String oldClearcoatTexture = clearcoatTexture;
		clearcoatTexture = newClearcoatTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__CLEARCOAT_TEXTURE, oldClearcoatTexture, clearcoatTexture));
	}

	/**
	 * Returns the value of the '<em><b>Clearcoat Roughness Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Clearcoat Roughness Texture</em>' attribute.
	 * @see #setClearcoatRoughnessTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_ClearcoatRoughnessTexture()
	 * @model default=""
	 *        annotation="parameter label='Roughness image' section='Clear coat' extensions='png jpg jpeg webp tga dds' description='Green multiplies the roughness.'"
	 * @generated
	 */
	public String getClearcoatRoughnessTexture() {
		return clearcoatRoughnessTexture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getClearcoatRoughnessTexture <em>Clearcoat Roughness Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newClearcoatRoughnessTexture the new value of the '<em>Clearcoat Roughness Texture</em>' attribute.
	 * @see #getClearcoatRoughnessTexture()
	 * @generated
	 */
	public void setClearcoatRoughnessTexture(String newClearcoatRoughnessTexture) {
		String oldClearcoatRoughnessTexture = clearcoatRoughnessTexture;
		clearcoatRoughnessTexture = newClearcoatRoughnessTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS_TEXTURE, oldClearcoatRoughnessTexture, clearcoatRoughnessTexture));
	}

	/**
	 * Returns the value of the '<em><b>Clearcoat Normal Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Clearcoat Normal Texture</em>' attribute.
	 * @see #setClearcoatNormalTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_ClearcoatNormalTexture()
	 * @model default=""
	 *        annotation="parameter label='Normal map' section='Clear coat' extensions='png jpg jpeg webp tga dds' description='Without one, the coat lies smooth over any bumps.'"
	 * @generated
	 */
	public String getClearcoatNormalTexture() {
		return clearcoatNormalTexture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getClearcoatNormalTexture <em>Clearcoat Normal Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newClearcoatNormalTexture the new value of the '<em>Clearcoat Normal Texture</em>' attribute.
	 * @see #getClearcoatNormalTexture()
	 * @generated
	 */
	public void setClearcoatNormalTexture(String newClearcoatNormalTexture) {
		String oldClearcoatNormalTexture = clearcoatNormalTexture;
		clearcoatNormalTexture = newClearcoatNormalTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__CLEARCOAT_NORMAL_TEXTURE, oldClearcoatNormalTexture, clearcoatNormalTexture));
	}

	/**
	 * Returns the value of the '<em><b>Clearcoat Normal Scale</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Clearcoat Normal Scale</em>' attribute.
	 * @see #setClearcoatNormalScale(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_ClearcoatNormalScale()
	 * @model default="1.0"
	 *        annotation="parameter label='Normal scale' section='Clear coat' min='0' max='10' keyed='true'"
	 * @generated
	 */
	public double getClearcoatNormalScale() {
		return clearcoatNormalScale;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getClearcoatNormalScale <em>Clearcoat Normal Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newClearcoatNormalScale the new value of the '<em>Clearcoat Normal Scale</em>' attribute.
	 * @see #getClearcoatNormalScale()
	 * @generated
	 */
	public void setClearcoatNormalScale(double newClearcoatNormalScale) {
		double oldClearcoatNormalScale = clearcoatNormalScale;
		clearcoatNormalScale = newClearcoatNormalScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__CLEARCOAT_NORMAL_SCALE, oldClearcoatNormalScale, clearcoatNormalScale));
	}

	/**
	 * Returns the value of the '<em><b>Sheen Colour</b></em>' attribute.
	 * The default value is <code>"#000000"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sheen Colour</em>' attribute.
	 * @see #setSheenColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_SheenColour()
	 * @model default="#000000" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Sheen' description='The soft shine of cloth at its edges. Black gives none.' keyed='true'"
	 * @generated
	 */
	public Rgb getSheenColour() {
		return sheenColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getSheenColour <em>Sheen Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSheenColour the new value of the '<em>Sheen Colour</em>' attribute.
	 * @see #getSheenColour()
	 * @generated
	 */
	public void setSheenColour(Rgb newSheenColour) {
		Rgb oldSheenColour = sheenColour;
		sheenColour = newSheenColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__SHEEN_COLOUR, oldSheenColour, sheenColour));
	}

	/**
	 * Returns the value of the '<em><b>Sheen Roughness</b></em>' attribute.
	 * The default value is <code>"0.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sheen Roughness</em>' attribute.
	 * @see #setSheenRoughness(double)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_SheenRoughness()
	 * @model default="0.5"
	 *        annotation="parameter label='Roughness' section='Sheen' min='0' max='1' keyed='true'"
	 * @generated
	 */
	public double getSheenRoughness() {
		return sheenRoughness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getSheenRoughness <em>Sheen Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSheenRoughness the new value of the '<em>Sheen Roughness</em>' attribute.
	 * @see #getSheenRoughness()
	 * @generated
	 */
	public void setSheenRoughness(double newSheenRoughness) {
		double oldSheenRoughness = sheenRoughness;
		sheenRoughness = newSheenRoughness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__SHEEN_ROUGHNESS, oldSheenRoughness, sheenRoughness));
	}

	/**
	 * Returns the value of the '<em><b>Sheen Colour Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sheen Colour Texture</em>' attribute.
	 * @see #setSheenColourTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_SheenColourTexture()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Sheen' extensions='png jpg jpeg webp tga dds' description='It multiplies the colour.'"
	 * @generated
	 */
	public String getSheenColourTexture() {
		return sheenColourTexture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getSheenColourTexture <em>Sheen Colour Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSheenColourTexture the new value of the '<em>Sheen Colour Texture</em>' attribute.
	 * @see #getSheenColourTexture()
	 * @generated
	 */
	public void setSheenColourTexture(String newSheenColourTexture) {
		String oldSheenColourTexture = sheenColourTexture;
		sheenColourTexture = newSheenColourTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__SHEEN_COLOUR_TEXTURE, oldSheenColourTexture, sheenColourTexture));
	}

	/**
	 * Returns the value of the '<em><b>Sheen Roughness Texture</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Sheen Roughness Texture</em>' attribute.
	 * @see #setSheenRoughnessTexture(String)
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_SheenRoughnessTexture()
	 * @model default=""
	 *        annotation="parameter label='Roughness image' section='Sheen' extensions='png jpg jpeg webp tga dds' description='Alpha multiplies the roughness.'"
	 * @generated
	 */
	public String getSheenRoughnessTexture() {
		return sheenRoughnessTexture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.StandardMaterial#getSheenRoughnessTexture <em>Sheen Roughness Texture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSheenRoughnessTexture the new value of the '<em>Sheen Roughness Texture</em>' attribute.
	 * @see #getSheenRoughnessTexture()
	 * @generated
	 */
	public void setSheenRoughnessTexture(String newSheenRoughnessTexture) {
		String oldSheenRoughnessTexture = sheenRoughnessTexture;
		sheenRoughnessTexture = newSheenRoughnessTexture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.STANDARD_MATERIAL__SHEEN_ROUGHNESS_TEXTURE, oldSheenRoughnessTexture, sheenRoughnessTexture));
	}

	/**
	 * Returns the value of the '<em><b>Layouts</b></em>' containment reference list.
	 * The list contents are of type {@link org.diorama.model.scene.MapLayout}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Layouts</em>' containment reference list.
	 * @see org.diorama.model.scene.ScenePackage#getStandardMaterial_Layouts()
	 * @model containment="true"
	 * @generated
	 */
	public EList<MapLayout> getLayouts() {
		if (layouts == null) {
			layouts = new EObjectContainmentEList<MapLayout>(MapLayout.class, this, ScenePackage.STANDARD_MATERIAL__LAYOUTS);
		}
		return layouts;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public NotificationChain eInverseRemove(InternalEObject otherEnd, int featureID, NotificationChain msgs) {
		switch (featureID) {
			case ScenePackage.STANDARD_MATERIAL__LAYOUTS:
				return ((InternalEList<?>)getLayouts()).basicRemove(otherEnd, msgs);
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
			case ScenePackage.STANDARD_MATERIAL__COLOUR:
				return getColour();
			case ScenePackage.STANDARD_MATERIAL__METALLIC:
				return getMetallic();
			case ScenePackage.STANDARD_MATERIAL__ROUGHNESS:
				return getRoughness();
			case ScenePackage.STANDARD_MATERIAL__DOUBLE_SIDED:
				return isDoubleSided();
			case ScenePackage.STANDARD_MATERIAL__TRANSLUCENCY:
				return getTranslucency();
			case ScenePackage.STANDARD_MATERIAL__PATTERN:
				return getPattern();
			case ScenePackage.STANDARD_MATERIAL__TEXTURE:
				return getTexture();
			case ScenePackage.STANDARD_MATERIAL__TEXTURE_SCALE:
				return getTextureScale();
			case ScenePackage.STANDARD_MATERIAL__SAMPLER:
				return getSampler();
			case ScenePackage.STANDARD_MATERIAL__WRAP:
				return getWrap();
			case ScenePackage.STANDARD_MATERIAL__CONTINUOUS:
				return isContinuous();
			case ScenePackage.STANDARD_MATERIAL__CONTINUOUS_OFFSET:
				return getContinuousOffset();
			case ScenePackage.STANDARD_MATERIAL__CONTINUOUS_SCALE:
				return getContinuousScale();
			case ScenePackage.STANDARD_MATERIAL__NORMAL_MAP:
				return isNormalMap();
			case ScenePackage.STANDARD_MATERIAL__NORMAL_SCALE:
				return getNormalScale();
			case ScenePackage.STANDARD_MATERIAL__NORMAL_TEXTURE:
				return getNormalTexture();
			case ScenePackage.STANDARD_MATERIAL__DIRECT_X:
				return isDirectX();
			case ScenePackage.STANDARD_MATERIAL__HEIGHT_TEXTURE:
				return getHeightTexture();
			case ScenePackage.STANDARD_MATERIAL__HEIGHT_DEPTH:
				return getHeightDepth();
			case ScenePackage.STANDARD_MATERIAL__NORMAL_SAMPLER:
				return getNormalSampler();
			case ScenePackage.STANDARD_MATERIAL__EMISSIVE:
				return getEmissive();
			case ScenePackage.STANDARD_MATERIAL__EMISSIVE_STRENGTH:
				return getEmissiveStrength();
			case ScenePackage.STANDARD_MATERIAL__EMISSIVE_TEXTURE:
				return getEmissiveTexture();
			case ScenePackage.STANDARD_MATERIAL__ALPHA_MODE:
				return getAlphaMode();
			case ScenePackage.STANDARD_MATERIAL__OPACITY:
				return getOpacity();
			case ScenePackage.STANDARD_MATERIAL__ALPHA_CUTOFF:
				return getAlphaCutoff();
			case ScenePackage.STANDARD_MATERIAL__METALLIC_ROUGHNESS_TEXTURE:
				return getMetallicRoughnessTexture();
			case ScenePackage.STANDARD_MATERIAL__OCCLUSION_TEXTURE:
				return getOcclusionTexture();
			case ScenePackage.STANDARD_MATERIAL__OCCLUSION_STRENGTH:
				return getOcclusionStrength();
			case ScenePackage.STANDARD_MATERIAL__OCCLUSION_UV_SET:
				return getOcclusionUvSet();
			case ScenePackage.STANDARD_MATERIAL__TRANSMISSION:
				return getTransmission();
			case ScenePackage.STANDARD_MATERIAL__THICKNESS:
				return getThickness();
			case ScenePackage.STANDARD_MATERIAL__ATTENUATION_COLOUR:
				return getAttenuationColour();
			case ScenePackage.STANDARD_MATERIAL__ATTENUATION_DISTANCE:
				return getAttenuationDistance();
			case ScenePackage.STANDARD_MATERIAL__TRANSMISSION_TEXTURE:
				return getTransmissionTexture();
			case ScenePackage.STANDARD_MATERIAL__THICKNESS_TEXTURE:
				return getThicknessTexture();
			case ScenePackage.STANDARD_MATERIAL__IOR:
				return getIor();
			case ScenePackage.STANDARD_MATERIAL__SPECULAR:
				return getSpecular();
			case ScenePackage.STANDARD_MATERIAL__SPECULAR_COLOUR:
				return getSpecularColour();
			case ScenePackage.STANDARD_MATERIAL__SPECULAR_TEXTURE:
				return getSpecularTexture();
			case ScenePackage.STANDARD_MATERIAL__SPECULAR_COLOUR_TEXTURE:
				return getSpecularColourTexture();
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT:
				return getClearcoat();
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS:
				return getClearcoatRoughness();
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_TEXTURE:
				return getClearcoatTexture();
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS_TEXTURE:
				return getClearcoatRoughnessTexture();
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_NORMAL_TEXTURE:
				return getClearcoatNormalTexture();
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_NORMAL_SCALE:
				return getClearcoatNormalScale();
			case ScenePackage.STANDARD_MATERIAL__SHEEN_COLOUR:
				return getSheenColour();
			case ScenePackage.STANDARD_MATERIAL__SHEEN_ROUGHNESS:
				return getSheenRoughness();
			case ScenePackage.STANDARD_MATERIAL__SHEEN_COLOUR_TEXTURE:
				return getSheenColourTexture();
			case ScenePackage.STANDARD_MATERIAL__SHEEN_ROUGHNESS_TEXTURE:
				return getSheenRoughnessTexture();
			case ScenePackage.STANDARD_MATERIAL__LAYOUTS:
				return getLayouts();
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
			case ScenePackage.STANDARD_MATERIAL__COLOUR:
				setColour((Rgb)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__METALLIC:
				setMetallic((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__ROUGHNESS:
				setRoughness((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__DOUBLE_SIDED:
				setDoubleSided((Boolean)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__TRANSLUCENCY:
				setTranslucency((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__PATTERN:
				setPattern((Pattern)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__TEXTURE:
				setTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__TEXTURE_SCALE:
				setTextureScale((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__SAMPLER:
				setSampler((TextureSampler)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__WRAP:
				setWrap((TextureWrap)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__CONTINUOUS:
				setContinuous((Boolean)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__CONTINUOUS_OFFSET:
				setContinuousOffset((Vec3)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__CONTINUOUS_SCALE:
				setContinuousScale((Vec3)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__NORMAL_MAP:
				setNormalMap((Boolean)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__NORMAL_SCALE:
				setNormalScale((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__NORMAL_TEXTURE:
				setNormalTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__DIRECT_X:
				setDirectX((Boolean)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__HEIGHT_TEXTURE:
				setHeightTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__HEIGHT_DEPTH:
				setHeightDepth((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__NORMAL_SAMPLER:
				setNormalSampler((TextureSampler)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__EMISSIVE:
				setEmissive((Rgb)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__EMISSIVE_STRENGTH:
				setEmissiveStrength((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__EMISSIVE_TEXTURE:
				setEmissiveTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__ALPHA_MODE:
				setAlphaMode((AlphaMode)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__OPACITY:
				setOpacity((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__ALPHA_CUTOFF:
				setAlphaCutoff((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__METALLIC_ROUGHNESS_TEXTURE:
				setMetallicRoughnessTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__OCCLUSION_TEXTURE:
				setOcclusionTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__OCCLUSION_STRENGTH:
				setOcclusionStrength((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__OCCLUSION_UV_SET:
				setOcclusionUvSet((UvSet)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__TRANSMISSION:
				setTransmission((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__THICKNESS:
				setThickness((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__ATTENUATION_COLOUR:
				setAttenuationColour((Rgb)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__ATTENUATION_DISTANCE:
				setAttenuationDistance((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__TRANSMISSION_TEXTURE:
				setTransmissionTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__THICKNESS_TEXTURE:
				setThicknessTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__IOR:
				setIor((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__SPECULAR:
				setSpecular((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__SPECULAR_COLOUR:
				setSpecularColour((Rgb)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__SPECULAR_TEXTURE:
				setSpecularTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__SPECULAR_COLOUR_TEXTURE:
				setSpecularColourTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT:
				setClearcoat((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS:
				setClearcoatRoughness((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_TEXTURE:
				setClearcoatTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS_TEXTURE:
				setClearcoatRoughnessTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_NORMAL_TEXTURE:
				setClearcoatNormalTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_NORMAL_SCALE:
				setClearcoatNormalScale((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__SHEEN_COLOUR:
				setSheenColour((Rgb)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__SHEEN_ROUGHNESS:
				setSheenRoughness((Double)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__SHEEN_COLOUR_TEXTURE:
				setSheenColourTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__SHEEN_ROUGHNESS_TEXTURE:
				setSheenRoughnessTexture((String)newValue);
				return;
			case ScenePackage.STANDARD_MATERIAL__LAYOUTS:
				getLayouts().clear();
				getLayouts().addAll((Collection<? extends MapLayout>)newValue);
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
			case ScenePackage.STANDARD_MATERIAL__COLOUR:
				setColour(COLOUR_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__METALLIC:
				setMetallic(METALLIC_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__ROUGHNESS:
				setRoughness(ROUGHNESS_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__DOUBLE_SIDED:
				setDoubleSided(DOUBLE_SIDED_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__TRANSLUCENCY:
				setTranslucency(TRANSLUCENCY_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__PATTERN:
				setPattern(PATTERN_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__TEXTURE:
				setTexture(TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__TEXTURE_SCALE:
				setTextureScale(TEXTURE_SCALE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__SAMPLER:
				setSampler(SAMPLER_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__WRAP:
				setWrap(WRAP_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__CONTINUOUS:
				setContinuous(CONTINUOUS_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__CONTINUOUS_OFFSET:
				setContinuousOffset(CONTINUOUS_OFFSET_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__CONTINUOUS_SCALE:
				setContinuousScale(CONTINUOUS_SCALE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__NORMAL_MAP:
				setNormalMap(NORMAL_MAP_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__NORMAL_SCALE:
				setNormalScale(NORMAL_SCALE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__NORMAL_TEXTURE:
				setNormalTexture(NORMAL_TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__DIRECT_X:
				setDirectX(DIRECT_X_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__HEIGHT_TEXTURE:
				setHeightTexture(HEIGHT_TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__HEIGHT_DEPTH:
				setHeightDepth(HEIGHT_DEPTH_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__NORMAL_SAMPLER:
				setNormalSampler(NORMAL_SAMPLER_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__EMISSIVE:
				setEmissive(EMISSIVE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__EMISSIVE_STRENGTH:
				setEmissiveStrength(EMISSIVE_STRENGTH_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__EMISSIVE_TEXTURE:
				setEmissiveTexture(EMISSIVE_TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__ALPHA_MODE:
				setAlphaMode(ALPHA_MODE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__OPACITY:
				setOpacity(OPACITY_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__ALPHA_CUTOFF:
				setAlphaCutoff(ALPHA_CUTOFF_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__METALLIC_ROUGHNESS_TEXTURE:
				setMetallicRoughnessTexture(METALLIC_ROUGHNESS_TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__OCCLUSION_TEXTURE:
				setOcclusionTexture(OCCLUSION_TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__OCCLUSION_STRENGTH:
				setOcclusionStrength(OCCLUSION_STRENGTH_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__OCCLUSION_UV_SET:
				setOcclusionUvSet(OCCLUSION_UV_SET_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__TRANSMISSION:
				setTransmission(TRANSMISSION_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__THICKNESS:
				setThickness(THICKNESS_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__ATTENUATION_COLOUR:
				setAttenuationColour(ATTENUATION_COLOUR_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__ATTENUATION_DISTANCE:
				setAttenuationDistance(ATTENUATION_DISTANCE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__TRANSMISSION_TEXTURE:
				setTransmissionTexture(TRANSMISSION_TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__THICKNESS_TEXTURE:
				setThicknessTexture(THICKNESS_TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__IOR:
				setIor(IOR_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__SPECULAR:
				setSpecular(SPECULAR_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__SPECULAR_COLOUR:
				setSpecularColour(SPECULAR_COLOUR_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__SPECULAR_TEXTURE:
				setSpecularTexture(SPECULAR_TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__SPECULAR_COLOUR_TEXTURE:
				setSpecularColourTexture(SPECULAR_COLOUR_TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT:
				setClearcoat(CLEARCOAT_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS:
				setClearcoatRoughness(CLEARCOAT_ROUGHNESS_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_TEXTURE:
				setClearcoatTexture(CLEARCOAT_TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS_TEXTURE:
				setClearcoatRoughnessTexture(CLEARCOAT_ROUGHNESS_TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_NORMAL_TEXTURE:
				setClearcoatNormalTexture(CLEARCOAT_NORMAL_TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_NORMAL_SCALE:
				setClearcoatNormalScale(CLEARCOAT_NORMAL_SCALE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__SHEEN_COLOUR:
				setSheenColour(SHEEN_COLOUR_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__SHEEN_ROUGHNESS:
				setSheenRoughness(SHEEN_ROUGHNESS_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__SHEEN_COLOUR_TEXTURE:
				setSheenColourTexture(SHEEN_COLOUR_TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__SHEEN_ROUGHNESS_TEXTURE:
				setSheenRoughnessTexture(SHEEN_ROUGHNESS_TEXTURE_EDEFAULT);
				return;
			case ScenePackage.STANDARD_MATERIAL__LAYOUTS:
				getLayouts().clear();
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
			case ScenePackage.STANDARD_MATERIAL__COLOUR:
				return COLOUR_EDEFAULT == null ? colour != null : !COLOUR_EDEFAULT.equals(colour);
			case ScenePackage.STANDARD_MATERIAL__METALLIC:
				return metallic != METALLIC_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__ROUGHNESS:
				return roughness != ROUGHNESS_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__DOUBLE_SIDED:
				return doubleSided != DOUBLE_SIDED_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__TRANSLUCENCY:
				return translucency != TRANSLUCENCY_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__PATTERN:
				return pattern != PATTERN_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__TEXTURE:
				return TEXTURE_EDEFAULT == null ? texture != null : !TEXTURE_EDEFAULT.equals(texture);
			case ScenePackage.STANDARD_MATERIAL__TEXTURE_SCALE:
				return textureScale != TEXTURE_SCALE_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__SAMPLER:
				return sampler != SAMPLER_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__WRAP:
				return wrap != WRAP_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__CONTINUOUS:
				return continuous != CONTINUOUS_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__CONTINUOUS_OFFSET:
				return CONTINUOUS_OFFSET_EDEFAULT == null ? continuousOffset != null : !CONTINUOUS_OFFSET_EDEFAULT.equals(continuousOffset);
			case ScenePackage.STANDARD_MATERIAL__CONTINUOUS_SCALE:
				return CONTINUOUS_SCALE_EDEFAULT == null ? continuousScale != null : !CONTINUOUS_SCALE_EDEFAULT.equals(continuousScale);
			case ScenePackage.STANDARD_MATERIAL__NORMAL_MAP:
				return normalMap != NORMAL_MAP_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__NORMAL_SCALE:
				return normalScale != NORMAL_SCALE_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__NORMAL_TEXTURE:
				return NORMAL_TEXTURE_EDEFAULT == null ? normalTexture != null : !NORMAL_TEXTURE_EDEFAULT.equals(normalTexture);
			case ScenePackage.STANDARD_MATERIAL__DIRECT_X:
				return directX != DIRECT_X_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__HEIGHT_TEXTURE:
				return HEIGHT_TEXTURE_EDEFAULT == null ? heightTexture != null : !HEIGHT_TEXTURE_EDEFAULT.equals(heightTexture);
			case ScenePackage.STANDARD_MATERIAL__HEIGHT_DEPTH:
				return heightDepth != HEIGHT_DEPTH_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__NORMAL_SAMPLER:
				return normalSampler != NORMAL_SAMPLER_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__EMISSIVE:
				return EMISSIVE_EDEFAULT == null ? emissive != null : !EMISSIVE_EDEFAULT.equals(emissive);
			case ScenePackage.STANDARD_MATERIAL__EMISSIVE_STRENGTH:
				return emissiveStrength != EMISSIVE_STRENGTH_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__EMISSIVE_TEXTURE:
				return EMISSIVE_TEXTURE_EDEFAULT == null ? emissiveTexture != null : !EMISSIVE_TEXTURE_EDEFAULT.equals(emissiveTexture);
			case ScenePackage.STANDARD_MATERIAL__ALPHA_MODE:
				return alphaMode != ALPHA_MODE_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__OPACITY:
				return opacity != OPACITY_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__ALPHA_CUTOFF:
				return alphaCutoff != ALPHA_CUTOFF_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__METALLIC_ROUGHNESS_TEXTURE:
				return METALLIC_ROUGHNESS_TEXTURE_EDEFAULT == null ? metallicRoughnessTexture != null : !METALLIC_ROUGHNESS_TEXTURE_EDEFAULT.equals(metallicRoughnessTexture);
			case ScenePackage.STANDARD_MATERIAL__OCCLUSION_TEXTURE:
				return OCCLUSION_TEXTURE_EDEFAULT == null ? occlusionTexture != null : !OCCLUSION_TEXTURE_EDEFAULT.equals(occlusionTexture);
			case ScenePackage.STANDARD_MATERIAL__OCCLUSION_STRENGTH:
				return occlusionStrength != OCCLUSION_STRENGTH_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__OCCLUSION_UV_SET:
				return occlusionUvSet != OCCLUSION_UV_SET_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__TRANSMISSION:
				return transmission != TRANSMISSION_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__THICKNESS:
				return thickness != THICKNESS_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__ATTENUATION_COLOUR:
				return ATTENUATION_COLOUR_EDEFAULT == null ? attenuationColour != null : !ATTENUATION_COLOUR_EDEFAULT.equals(attenuationColour);
			case ScenePackage.STANDARD_MATERIAL__ATTENUATION_DISTANCE:
				return attenuationDistance != ATTENUATION_DISTANCE_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__TRANSMISSION_TEXTURE:
				return TRANSMISSION_TEXTURE_EDEFAULT == null ? transmissionTexture != null : !TRANSMISSION_TEXTURE_EDEFAULT.equals(transmissionTexture);
			case ScenePackage.STANDARD_MATERIAL__THICKNESS_TEXTURE:
				return THICKNESS_TEXTURE_EDEFAULT == null ? thicknessTexture != null : !THICKNESS_TEXTURE_EDEFAULT.equals(thicknessTexture);
			case ScenePackage.STANDARD_MATERIAL__IOR:
				return ior != IOR_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__SPECULAR:
				return specular != SPECULAR_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__SPECULAR_COLOUR:
				return SPECULAR_COLOUR_EDEFAULT == null ? specularColour != null : !SPECULAR_COLOUR_EDEFAULT.equals(specularColour);
			case ScenePackage.STANDARD_MATERIAL__SPECULAR_TEXTURE:
				return SPECULAR_TEXTURE_EDEFAULT == null ? specularTexture != null : !SPECULAR_TEXTURE_EDEFAULT.equals(specularTexture);
			case ScenePackage.STANDARD_MATERIAL__SPECULAR_COLOUR_TEXTURE:
				return SPECULAR_COLOUR_TEXTURE_EDEFAULT == null ? specularColourTexture != null : !SPECULAR_COLOUR_TEXTURE_EDEFAULT.equals(specularColourTexture);
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT:
				return clearcoat != CLEARCOAT_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS:
				return clearcoatRoughness != CLEARCOAT_ROUGHNESS_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_TEXTURE:
				return CLEARCOAT_TEXTURE_EDEFAULT == null ? clearcoatTexture != null : !CLEARCOAT_TEXTURE_EDEFAULT.equals(clearcoatTexture);
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_ROUGHNESS_TEXTURE:
				return CLEARCOAT_ROUGHNESS_TEXTURE_EDEFAULT == null ? clearcoatRoughnessTexture != null : !CLEARCOAT_ROUGHNESS_TEXTURE_EDEFAULT.equals(clearcoatRoughnessTexture);
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_NORMAL_TEXTURE:
				return CLEARCOAT_NORMAL_TEXTURE_EDEFAULT == null ? clearcoatNormalTexture != null : !CLEARCOAT_NORMAL_TEXTURE_EDEFAULT.equals(clearcoatNormalTexture);
			case ScenePackage.STANDARD_MATERIAL__CLEARCOAT_NORMAL_SCALE:
				return clearcoatNormalScale != CLEARCOAT_NORMAL_SCALE_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__SHEEN_COLOUR:
				return SHEEN_COLOUR_EDEFAULT == null ? sheenColour != null : !SHEEN_COLOUR_EDEFAULT.equals(sheenColour);
			case ScenePackage.STANDARD_MATERIAL__SHEEN_ROUGHNESS:
				return sheenRoughness != SHEEN_ROUGHNESS_EDEFAULT;
			case ScenePackage.STANDARD_MATERIAL__SHEEN_COLOUR_TEXTURE:
				return SHEEN_COLOUR_TEXTURE_EDEFAULT == null ? sheenColourTexture != null : !SHEEN_COLOUR_TEXTURE_EDEFAULT.equals(sheenColourTexture);
			case ScenePackage.STANDARD_MATERIAL__SHEEN_ROUGHNESS_TEXTURE:
				return SHEEN_ROUGHNESS_TEXTURE_EDEFAULT == null ? sheenRoughnessTexture != null : !SHEEN_ROUGHNESS_TEXTURE_EDEFAULT.equals(sheenRoughnessTexture);
			case ScenePackage.STANDARD_MATERIAL__LAYOUTS:
				return layouts != null && !layouts.isEmpty();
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
		result.append(" (colour: ");
		result.append(colour);
		result.append(", metallic: ");
		result.append(metallic);
		result.append(", roughness: ");
		result.append(roughness);
		result.append(", doubleSided: ");
		result.append(doubleSided);
		result.append(", translucency: ");
		result.append(translucency);
		result.append(", pattern: ");
		result.append(pattern);
		result.append(", texture: ");
		result.append(texture);
		result.append(", textureScale: ");
		result.append(textureScale);
		result.append(", sampler: ");
		result.append(sampler);
		result.append(", wrap: ");
		result.append(wrap);
		result.append(", continuous: ");
		result.append(continuous);
		result.append(", continuousOffset: ");
		result.append(continuousOffset);
		result.append(", continuousScale: ");
		result.append(continuousScale);
		result.append(", normalMap: ");
		result.append(normalMap);
		result.append(", normalScale: ");
		result.append(normalScale);
		result.append(", normalTexture: ");
		result.append(normalTexture);
		result.append(", directX: ");
		result.append(directX);
		result.append(", heightTexture: ");
		result.append(heightTexture);
		result.append(", heightDepth: ");
		result.append(heightDepth);
		result.append(", normalSampler: ");
		result.append(normalSampler);
		result.append(", emissive: ");
		result.append(emissive);
		result.append(", emissiveStrength: ");
		result.append(emissiveStrength);
		result.append(", emissiveTexture: ");
		result.append(emissiveTexture);
		result.append(", alphaMode: ");
		result.append(alphaMode);
		result.append(", opacity: ");
		result.append(opacity);
		result.append(", alphaCutoff: ");
		result.append(alphaCutoff);
		result.append(", metallicRoughnessTexture: ");
		result.append(metallicRoughnessTexture);
		result.append(", occlusionTexture: ");
		result.append(occlusionTexture);
		result.append(", occlusionStrength: ");
		result.append(occlusionStrength);
		result.append(", occlusionUvSet: ");
		result.append(occlusionUvSet);
		result.append(", transmission: ");
		result.append(transmission);
		result.append(", thickness: ");
		result.append(thickness);
		result.append(", attenuationColour: ");
		result.append(attenuationColour);
		result.append(", attenuationDistance: ");
		result.append(attenuationDistance);
		result.append(", transmissionTexture: ");
		result.append(transmissionTexture);
		result.append(", thicknessTexture: ");
		result.append(thicknessTexture);
		result.append(", ior: ");
		result.append(ior);
		result.append(", specular: ");
		result.append(specular);
		result.append(", specularColour: ");
		result.append(specularColour);
		result.append(", specularTexture: ");
		result.append(specularTexture);
		result.append(", specularColourTexture: ");
		result.append(specularColourTexture);
		result.append(", clearcoat: ");
		result.append(clearcoat);
		result.append(", clearcoatRoughness: ");
		result.append(clearcoatRoughness);
		result.append(", clearcoatTexture: ");
		result.append(clearcoatTexture);
		result.append(", clearcoatRoughnessTexture: ");
		result.append(clearcoatRoughnessTexture);
		result.append(", clearcoatNormalTexture: ");
		result.append(clearcoatNormalTexture);
		result.append(", clearcoatNormalScale: ");
		result.append(clearcoatNormalScale);
		result.append(", sheenColour: ");
		result.append(sheenColour);
		result.append(", sheenRoughness: ");
		result.append(sheenRoughness);
		result.append(", sheenColourTexture: ");
		result.append(sheenColourTexture);
		result.append(", sheenRoughnessTexture: ");
		result.append(sheenRoughnessTexture);
		result.append(')');
		return result.toString();
	}

} // StandardMaterial
