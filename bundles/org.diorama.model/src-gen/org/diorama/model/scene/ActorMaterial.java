/**
 */
package org.diorama.model.scene;

import org.diorama.base.Rgb;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Actor Material</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Dresses a character by a mask on its second UV set.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#isPlain <em>Plain</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getPlainColour <em>Plain Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getPlainMetallic <em>Plain Metallic</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getPlainRoughness <em>Plain Roughness</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getMaskImage <em>Mask Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getClothRoughness <em>Cloth Roughness</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getSkinColour <em>Skin Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getSkinRoughness <em>Skin Roughness</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getSkinSoftness <em>Skin Softness</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getWhiteName <em>White Name</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#isWhiteWorn <em>White Worn</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getWhiteColour <em>White Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getRedName <em>Red Name</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#isRedWorn <em>Red Worn</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getRedColour <em>Red Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getGreenName <em>Green Name</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#isGreenWorn <em>Green Worn</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getGreenColour <em>Green Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getMagentaName <em>Magenta Name</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#isMagentaWorn <em>Magenta Worn</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getMagentaColour <em>Magenta Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getCyanName <em>Cyan Name</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#isCyanWorn <em>Cyan Worn</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getCyanColour <em>Cyan Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getYellowName <em>Yellow Name</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#isYellowWorn <em>Yellow Worn</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getYellowColour <em>Yellow Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getBlueName <em>Blue Name</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#isBlueWorn <em>Blue Worn</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getBlueColour <em>Blue Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getDiffuseImage <em>Diffuse Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getCavityImage <em>Cavity Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getCavityStrength <em>Cavity Strength</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getAccessibilityImage <em>Accessibility Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getAccessibilityStrength <em>Accessibility Strength</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#isLogo <em>Logo</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getLogoImage <em>Logo Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getLogoColour <em>Logo Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getLogoThickness <em>Logo Thickness</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getLogoSoftness <em>Logo Softness</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getLogoOutline <em>Logo Outline</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getLogoOutlineColour <em>Logo Outline Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getLogoU <em>Logo U</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getLogoV <em>Logo V</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getLogoWidth <em>Logo Width</em>}</li>
 *   <li>{@link org.diorama.model.scene.ActorMaterial#getLogoHeight <em>Logo Height</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getActorMaterial()
 * @model kind="class"
 *        annotation="parameter preset\040Casual='plain:false' preset\040Summer='magentaWorn:false; yellowWorn:false; greenWorn:false; redColour:#f2c230; cyanColour:#2a8f8a; blueColour:#f0ece4; whiteColour:#16120f; skinColour:#8a5a3c' preset\040Suit='magentaWorn:true; redColour:#2b2f3a; greenColour:#2b2f3a; magentaColour:#2b2f3a; cyanColour:#23262e; yellowColour:#23262e; blueColour:#3a2418; whiteColour:#b8b4ac; skinColour:#e0b49a' preset\040Football='yellowColour:#1c5ac8; redColour:#1c5ac8; greenColour:#f4f4f0; cyanColour:#f4f4f0; blueColour:#141414; whiteColour:#c08a38; skinColour:#dca888; logo:true' preset\040Swimmer='redWorn:false; greenWorn:false; yellowWorn:false; blueWorn:false; cyanColour:#d02828; whiteColour:#f0f0f0; skinColour:#b47c58' preset\040Clay='plain:true' preset\040Metal='plain:true; plainColour:#d8dade; plainMetallic:1; plainRoughness:0.28' preset\040Plastic='plain:true; plainColour:#e04a28; plainRoughness:0.22'"
 * @generated
 */
public class ActorMaterial extends SceneMaterial {
	/**
	 * The default value of the '{@link #isPlain() <em>Plain</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isPlain()
	 * @generated
	 * @ordered
	 */
	protected static final boolean PLAIN_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isPlain() <em>Plain</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isPlain()
	 * @generated
	 * @ordered
	 */
	protected boolean plain = PLAIN_EDEFAULT;

	/**
	 * The default value of the '{@link #getPlainColour() <em>Plain Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPlainColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb PLAIN_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#b9785a");

	/**
	 * The cached value of the '{@link #getPlainColour() <em>Plain Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPlainColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb plainColour = PLAIN_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getPlainMetallic() <em>Plain Metallic</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPlainMetallic()
	 * @generated
	 * @ordered
	 */
	protected static final double PLAIN_METALLIC_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getPlainMetallic() <em>Plain Metallic</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPlainMetallic()
	 * @generated
	 * @ordered
	 */
	protected double plainMetallic = PLAIN_METALLIC_EDEFAULT;

	/**
	 * The default value of the '{@link #getPlainRoughness() <em>Plain Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPlainRoughness()
	 * @generated
	 * @ordered
	 */
	protected static final double PLAIN_ROUGHNESS_EDEFAULT = 0.9;

	/**
	 * The cached value of the '{@link #getPlainRoughness() <em>Plain Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getPlainRoughness()
	 * @generated
	 * @ordered
	 */
	protected double plainRoughness = PLAIN_ROUGHNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getMaskImage() <em>Mask Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMaskImage()
	 * @generated
	 * @ordered
	 */
	protected static final String MASK_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getMaskImage() <em>Mask Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMaskImage()
	 * @generated
	 * @ordered
	 */
	protected String maskImage = MASK_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getClothRoughness() <em>Cloth Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClothRoughness()
	 * @generated
	 * @ordered
	 */
	protected static final double CLOTH_ROUGHNESS_EDEFAULT = 0.85;

	/**
	 * The cached value of the '{@link #getClothRoughness() <em>Cloth Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getClothRoughness()
	 * @generated
	 * @ordered
	 */
	protected double clothRoughness = CLOTH_ROUGHNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getSkinColour() <em>Skin Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSkinColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb SKIN_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#d09c7c");

	/**
	 * The cached value of the '{@link #getSkinColour() <em>Skin Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSkinColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb skinColour = SKIN_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getSkinRoughness() <em>Skin Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSkinRoughness()
	 * @generated
	 * @ordered
	 */
	protected static final double SKIN_ROUGHNESS_EDEFAULT = 0.55;

	/**
	 * The cached value of the '{@link #getSkinRoughness() <em>Skin Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSkinRoughness()
	 * @generated
	 * @ordered
	 */
	protected double skinRoughness = SKIN_ROUGHNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getSkinSoftness() <em>Skin Softness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSkinSoftness()
	 * @generated
	 * @ordered
	 */
	protected static final double SKIN_SOFTNESS_EDEFAULT = 0.7;

	/**
	 * The cached value of the '{@link #getSkinSoftness() <em>Skin Softness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSkinSoftness()
	 * @generated
	 * @ordered
	 */
	protected double skinSoftness = SKIN_SOFTNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getWhiteName() <em>White Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWhiteName()
	 * @generated
	 * @ordered
	 */
	protected static final String WHITE_NAME_EDEFAULT = "Cap or hair";

	/**
	 * The cached value of the '{@link #getWhiteName() <em>White Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWhiteName()
	 * @generated
	 * @ordered
	 */
	protected String whiteName = WHITE_NAME_EDEFAULT;

	/**
	 * The default value of the '{@link #isWhiteWorn() <em>White Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isWhiteWorn()
	 * @generated
	 * @ordered
	 */
	protected static final boolean WHITE_WORN_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isWhiteWorn() <em>White Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isWhiteWorn()
	 * @generated
	 * @ordered
	 */
	protected boolean whiteWorn = WHITE_WORN_EDEFAULT;

	/**
	 * The default value of the '{@link #getWhiteColour() <em>White Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWhiteColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb WHITE_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#3a2a1e");

	/**
	 * The cached value of the '{@link #getWhiteColour() <em>White Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWhiteColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb whiteColour = WHITE_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getRedName() <em>Red Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRedName()
	 * @generated
	 * @ordered
	 */
	protected static final String RED_NAME_EDEFAULT = "T-shirt";

	/**
	 * The cached value of the '{@link #getRedName() <em>Red Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRedName()
	 * @generated
	 * @ordered
	 */
	protected String redName = RED_NAME_EDEFAULT;

	/**
	 * The default value of the '{@link #isRedWorn() <em>Red Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isRedWorn()
	 * @generated
	 * @ordered
	 */
	protected static final boolean RED_WORN_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isRedWorn() <em>Red Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isRedWorn()
	 * @generated
	 * @ordered
	 */
	protected boolean redWorn = RED_WORN_EDEFAULT;

	/**
	 * The default value of the '{@link #getRedColour() <em>Red Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRedColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb RED_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#b8322a");

	/**
	 * The cached value of the '{@link #getRedColour() <em>Red Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRedColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb redColour = RED_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getGreenName() <em>Green Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGreenName()
	 * @generated
	 * @ordered
	 */
	protected static final String GREEN_NAME_EDEFAULT = "Sleeves";

	/**
	 * The cached value of the '{@link #getGreenName() <em>Green Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGreenName()
	 * @generated
	 * @ordered
	 */
	protected String greenName = GREEN_NAME_EDEFAULT;

	/**
	 * The default value of the '{@link #isGreenWorn() <em>Green Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isGreenWorn()
	 * @generated
	 * @ordered
	 */
	protected static final boolean GREEN_WORN_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isGreenWorn() <em>Green Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isGreenWorn()
	 * @generated
	 * @ordered
	 */
	protected boolean greenWorn = GREEN_WORN_EDEFAULT;

	/**
	 * The default value of the '{@link #getGreenColour() <em>Green Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGreenColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb GREEN_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#b8322a");

	/**
	 * The cached value of the '{@link #getGreenColour() <em>Green Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGreenColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb greenColour = GREEN_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getMagentaName() <em>Magenta Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMagentaName()
	 * @generated
	 * @ordered
	 */
	protected static final String MAGENTA_NAME_EDEFAULT = "Long sleeves";

	/**
	 * The cached value of the '{@link #getMagentaName() <em>Magenta Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMagentaName()
	 * @generated
	 * @ordered
	 */
	protected String magentaName = MAGENTA_NAME_EDEFAULT;

	/**
	 * The default value of the '{@link #isMagentaWorn() <em>Magenta Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isMagentaWorn()
	 * @generated
	 * @ordered
	 */
	protected static final boolean MAGENTA_WORN_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isMagentaWorn() <em>Magenta Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isMagentaWorn()
	 * @generated
	 * @ordered
	 */
	protected boolean magentaWorn = MAGENTA_WORN_EDEFAULT;

	/**
	 * The default value of the '{@link #getMagentaColour() <em>Magenta Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMagentaColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb MAGENTA_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#b8322a");

	/**
	 * The cached value of the '{@link #getMagentaColour() <em>Magenta Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getMagentaColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb magentaColour = MAGENTA_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getCyanName() <em>Cyan Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCyanName()
	 * @generated
	 * @ordered
	 */
	protected static final String CYAN_NAME_EDEFAULT = "Trousers";

	/**
	 * The cached value of the '{@link #getCyanName() <em>Cyan Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCyanName()
	 * @generated
	 * @ordered
	 */
	protected String cyanName = CYAN_NAME_EDEFAULT;

	/**
	 * The default value of the '{@link #isCyanWorn() <em>Cyan Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isCyanWorn()
	 * @generated
	 * @ordered
	 */
	protected static final boolean CYAN_WORN_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isCyanWorn() <em>Cyan Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isCyanWorn()
	 * @generated
	 * @ordered
	 */
	protected boolean cyanWorn = CYAN_WORN_EDEFAULT;

	/**
	 * The default value of the '{@link #getCyanColour() <em>Cyan Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCyanColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb CYAN_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#2f4468");

	/**
	 * The cached value of the '{@link #getCyanColour() <em>Cyan Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCyanColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb cyanColour = CYAN_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getYellowName() <em>Yellow Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getYellowName()
	 * @generated
	 * @ordered
	 */
	protected static final String YELLOW_NAME_EDEFAULT = "Trouser legs";

	/**
	 * The cached value of the '{@link #getYellowName() <em>Yellow Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getYellowName()
	 * @generated
	 * @ordered
	 */
	protected String yellowName = YELLOW_NAME_EDEFAULT;

	/**
	 * The default value of the '{@link #isYellowWorn() <em>Yellow Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isYellowWorn()
	 * @generated
	 * @ordered
	 */
	protected static final boolean YELLOW_WORN_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isYellowWorn() <em>Yellow Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isYellowWorn()
	 * @generated
	 * @ordered
	 */
	protected boolean yellowWorn = YELLOW_WORN_EDEFAULT;

	/**
	 * The default value of the '{@link #getYellowColour() <em>Yellow Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getYellowColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb YELLOW_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#2f4468");

	/**
	 * The cached value of the '{@link #getYellowColour() <em>Yellow Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getYellowColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb yellowColour = YELLOW_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getBlueName() <em>Blue Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlueName()
	 * @generated
	 * @ordered
	 */
	protected static final String BLUE_NAME_EDEFAULT = "Shoes";

	/**
	 * The cached value of the '{@link #getBlueName() <em>Blue Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlueName()
	 * @generated
	 * @ordered
	 */
	protected String blueName = BLUE_NAME_EDEFAULT;

	/**
	 * The default value of the '{@link #isBlueWorn() <em>Blue Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isBlueWorn()
	 * @generated
	 * @ordered
	 */
	protected static final boolean BLUE_WORN_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isBlueWorn() <em>Blue Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isBlueWorn()
	 * @generated
	 * @ordered
	 */
	protected boolean blueWorn = BLUE_WORN_EDEFAULT;

	/**
	 * The default value of the '{@link #getBlueColour() <em>Blue Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlueColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb BLUE_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#2a2624");

	/**
	 * The cached value of the '{@link #getBlueColour() <em>Blue Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlueColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb blueColour = BLUE_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getDiffuseImage() <em>Diffuse Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDiffuseImage()
	 * @generated
	 * @ordered
	 */
	protected static final String DIFFUSE_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getDiffuseImage() <em>Diffuse Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDiffuseImage()
	 * @generated
	 * @ordered
	 */
	protected String diffuseImage = DIFFUSE_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getCavityImage() <em>Cavity Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCavityImage()
	 * @generated
	 * @ordered
	 */
	protected static final String CAVITY_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getCavityImage() <em>Cavity Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCavityImage()
	 * @generated
	 * @ordered
	 */
	protected String cavityImage = CAVITY_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getCavityStrength() <em>Cavity Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCavityStrength()
	 * @generated
	 * @ordered
	 */
	protected static final double CAVITY_STRENGTH_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getCavityStrength() <em>Cavity Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCavityStrength()
	 * @generated
	 * @ordered
	 */
	protected double cavityStrength = CAVITY_STRENGTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getAccessibilityImage() <em>Accessibility Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAccessibilityImage()
	 * @generated
	 * @ordered
	 */
	protected static final String ACCESSIBILITY_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getAccessibilityImage() <em>Accessibility Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAccessibilityImage()
	 * @generated
	 * @ordered
	 */
	protected String accessibilityImage = ACCESSIBILITY_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getAccessibilityStrength() <em>Accessibility Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAccessibilityStrength()
	 * @generated
	 * @ordered
	 */
	protected static final double ACCESSIBILITY_STRENGTH_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getAccessibilityStrength() <em>Accessibility Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getAccessibilityStrength()
	 * @generated
	 * @ordered
	 */
	protected double accessibilityStrength = ACCESSIBILITY_STRENGTH_EDEFAULT;

	/**
	 * The default value of the '{@link #isLogo() <em>Logo</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLogo()
	 * @generated
	 * @ordered
	 */
	protected static final boolean LOGO_EDEFAULT = false;

	/**
	 * The cached value of the '{@link #isLogo() <em>Logo</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLogo()
	 * @generated
	 * @ordered
	 */
	protected boolean logo = LOGO_EDEFAULT;

	/**
	 * The default value of the '{@link #getLogoImage() <em>Logo Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoImage()
	 * @generated
	 * @ordered
	 */
	protected static final String LOGO_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getLogoImage() <em>Logo Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoImage()
	 * @generated
	 * @ordered
	 */
	protected String logoImage = LOGO_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getLogoColour() <em>Logo Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb LOGO_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#f8f4e8");

	/**
	 * The cached value of the '{@link #getLogoColour() <em>Logo Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb logoColour = LOGO_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getLogoThickness() <em>Logo Thickness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoThickness()
	 * @generated
	 * @ordered
	 */
	protected static final double LOGO_THICKNESS_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getLogoThickness() <em>Logo Thickness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoThickness()
	 * @generated
	 * @ordered
	 */
	protected double logoThickness = LOGO_THICKNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getLogoSoftness() <em>Logo Softness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoSoftness()
	 * @generated
	 * @ordered
	 */
	protected static final double LOGO_SOFTNESS_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getLogoSoftness() <em>Logo Softness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoSoftness()
	 * @generated
	 * @ordered
	 */
	protected double logoSoftness = LOGO_SOFTNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getLogoOutline() <em>Logo Outline</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoOutline()
	 * @generated
	 * @ordered
	 */
	protected static final double LOGO_OUTLINE_EDEFAULT = 0.3;

	/**
	 * The cached value of the '{@link #getLogoOutline() <em>Logo Outline</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoOutline()
	 * @generated
	 * @ordered
	 */
	protected double logoOutline = LOGO_OUTLINE_EDEFAULT;

	/**
	 * The default value of the '{@link #getLogoOutlineColour() <em>Logo Outline Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoOutlineColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb LOGO_OUTLINE_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#181818");

	/**
	 * The cached value of the '{@link #getLogoOutlineColour() <em>Logo Outline Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoOutlineColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb logoOutlineColour = LOGO_OUTLINE_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getLogoU() <em>Logo U</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoU()
	 * @generated
	 * @ordered
	 */
	protected static final double LOGO_U_EDEFAULT = 0.25;

	/**
	 * The cached value of the '{@link #getLogoU() <em>Logo U</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoU()
	 * @generated
	 * @ordered
	 */
	protected double logoU = LOGO_U_EDEFAULT;

	/**
	 * The default value of the '{@link #getLogoV() <em>Logo V</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoV()
	 * @generated
	 * @ordered
	 */
	protected static final double LOGO_V_EDEFAULT = 0.265;

	/**
	 * The cached value of the '{@link #getLogoV() <em>Logo V</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoV()
	 * @generated
	 * @ordered
	 */
	protected double logoV = LOGO_V_EDEFAULT;

	/**
	 * The default value of the '{@link #getLogoWidth() <em>Logo Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoWidth()
	 * @generated
	 * @ordered
	 */
	protected static final double LOGO_WIDTH_EDEFAULT = 0.115;

	/**
	 * The cached value of the '{@link #getLogoWidth() <em>Logo Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoWidth()
	 * @generated
	 * @ordered
	 */
	protected double logoWidth = LOGO_WIDTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getLogoHeight() <em>Logo Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoHeight()
	 * @generated
	 * @ordered
	 */
	protected static final double LOGO_HEIGHT_EDEFAULT = 0.115;

	/**
	 * The cached value of the '{@link #getLogoHeight() <em>Logo Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLogoHeight()
	 * @generated
	 * @ordered
	 */
	protected double logoHeight = LOGO_HEIGHT_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected ActorMaterial() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.ACTOR_MATERIAL;
	}

	/**
	 * Returns the value of the '<em><b>Plain</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Plain</em>' attribute.
	 * @see #setPlain(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_Plain()
	 * @model default="false"
	 *        annotation="parameter label='Plain' description='One finish all over, such as clay, metal or plastic. It needs no mask.'"
	 * @generated
	 */
	public boolean isPlain() {
		return plain;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#isPlain <em>Plain</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPlain the new value of the '<em>Plain</em>' attribute.
	 * @see #isPlain()
	 * @generated
	 */
	public void setPlain(boolean newPlain) {
		boolean oldPlain = plain;
		plain = newPlain;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__PLAIN, oldPlain, plain));
	}

	/**
	 * Returns the value of the '<em><b>Plain Colour</b></em>' attribute.
	 * The default value is <code>"#b9785a"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Plain Colour</em>' attribute.
	 * @see #setPlainColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_PlainColour()
	 * @model default="#b9785a" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' when='plain:true' keyed='true'"
	 * @generated
	 */
	public Rgb getPlainColour() {
		return plainColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getPlainColour <em>Plain Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPlainColour the new value of the '<em>Plain Colour</em>' attribute.
	 * @see #getPlainColour()
	 * @generated
	 */
	public void setPlainColour(Rgb newPlainColour) {
		Rgb oldPlainColour = plainColour;
		plainColour = newPlainColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__PLAIN_COLOUR, oldPlainColour, plainColour));
	}

	/**
	 * Returns the value of the '<em><b>Plain Metallic</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Plain Metallic</em>' attribute.
	 * @see #setPlainMetallic(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_PlainMetallic()
	 * @model default="0.0"
	 *        annotation="parameter label='Metallic' min='0' max='1' when='plain:true' keyed='true'"
	 * @generated
	 */
	public double getPlainMetallic() {
		return plainMetallic;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getPlainMetallic <em>Plain Metallic</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPlainMetallic the new value of the '<em>Plain Metallic</em>' attribute.
	 * @see #getPlainMetallic()
	 * @generated
	 */
	public void setPlainMetallic(double newPlainMetallic) {
		double oldPlainMetallic = plainMetallic;
		plainMetallic = newPlainMetallic;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__PLAIN_METALLIC, oldPlainMetallic, plainMetallic));
	}

	/**
	 * Returns the value of the '<em><b>Plain Roughness</b></em>' attribute.
	 * The default value is <code>"0.9"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Plain Roughness</em>' attribute.
	 * @see #setPlainRoughness(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_PlainRoughness()
	 * @model default="0.9"
	 *        annotation="parameter label='Roughness' min='0' max='1' when='plain:true' keyed='true'"
	 * @generated
	 */
	public double getPlainRoughness() {
		return plainRoughness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getPlainRoughness <em>Plain Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newPlainRoughness the new value of the '<em>Plain Roughness</em>' attribute.
	 * @see #getPlainRoughness()
	 * @generated
	 */
	public void setPlainRoughness(double newPlainRoughness) {
		double oldPlainRoughness = plainRoughness;
		plainRoughness = newPlainRoughness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__PLAIN_ROUGHNESS, oldPlainRoughness, plainRoughness));
	}

	/**
	 * Returns the value of the '<em><b>Mask Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Mask Image</em>' attribute.
	 * @see #setMaskImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_MaskImage()
	 * @model default=""
	 *        annotation="parameter label='Mask' extensions='png' when='plain:false' description='Eight colours on the second UV set, read unfiltered. With none, the mannequin\'s layout.'"
	 * @generated
	 */
	public String getMaskImage() {
		return maskImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getMaskImage <em>Mask Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMaskImage the new value of the '<em>Mask Image</em>' attribute.
	 * @see #getMaskImage()
	 * @generated
	 */
	public void setMaskImage(String newMaskImage) {
		String oldMaskImage = maskImage;
		maskImage = newMaskImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__MASK_IMAGE, oldMaskImage, maskImage));
	}

	/**
	 * Returns the value of the '<em><b>Cloth Roughness</b></em>' attribute.
	 * The default value is <code>"0.85"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Cloth Roughness</em>' attribute.
	 * @see #setClothRoughness(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_ClothRoughness()
	 * @model default="0.85"
	 *        annotation="parameter label='Cloth roughness' min='0' max='1' when='plain:false' keyed='true'"
	 * @generated
	 */
	public double getClothRoughness() {
		return clothRoughness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getClothRoughness <em>Cloth Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newClothRoughness the new value of the '<em>Cloth Roughness</em>' attribute.
	 * @see #getClothRoughness()
	 * @generated
	 */
	public void setClothRoughness(double newClothRoughness) {
		double oldClothRoughness = clothRoughness;
		clothRoughness = newClothRoughness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__CLOTH_ROUGHNESS, oldClothRoughness, clothRoughness));
	}

	/**
	 * Returns the value of the '<em><b>Skin Colour</b></em>' attribute.
	 * The default value is <code>"#d09c7c"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Skin Colour</em>' attribute.
	 * @see #setSkinColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_SkinColour()
	 * @model default="#d09c7c" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Skin (black)' when='plain:false' keyed='true'"
	 * @generated
	 */
	public Rgb getSkinColour() {
		return skinColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getSkinColour <em>Skin Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSkinColour the new value of the '<em>Skin Colour</em>' attribute.
	 * @see #getSkinColour()
	 * @generated
	 */
	public void setSkinColour(Rgb newSkinColour) {
		Rgb oldSkinColour = skinColour;
		skinColour = newSkinColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__SKIN_COLOUR, oldSkinColour, skinColour));
	}

	/**
	 * Returns the value of the '<em><b>Skin Roughness</b></em>' attribute.
	 * The default value is <code>"0.55"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Skin Roughness</em>' attribute.
	 * @see #setSkinRoughness(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_SkinRoughness()
	 * @model default="0.55"
	 *        annotation="parameter label='Roughness' section='Skin (black)' min='0' max='1' when='plain:false' keyed='true'"
	 * @generated
	 */
	public double getSkinRoughness() {
		return skinRoughness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getSkinRoughness <em>Skin Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSkinRoughness the new value of the '<em>Skin Roughness</em>' attribute.
	 * @see #getSkinRoughness()
	 * @generated
	 */
	public void setSkinRoughness(double newSkinRoughness) {
		double oldSkinRoughness = skinRoughness;
		skinRoughness = newSkinRoughness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__SKIN_ROUGHNESS, oldSkinRoughness, skinRoughness));
	}

	/**
	 * Returns the value of the '<em><b>Skin Softness</b></em>' attribute.
	 * The default value is <code>"0.7"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Skin Softness</em>' attribute.
	 * @see #setSkinSoftness(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_SkinSoftness()
	 * @model default="0.7"
	 *        annotation="parameter label='Softness' section='Skin (black)' min='0' max='1' when='plain:false' description='Creases of the skin glow red where cloth would darken.' keyed='true'"
	 * @generated
	 */
	public double getSkinSoftness() {
		return skinSoftness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getSkinSoftness <em>Skin Softness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSkinSoftness the new value of the '<em>Skin Softness</em>' attribute.
	 * @see #getSkinSoftness()
	 * @generated
	 */
	public void setSkinSoftness(double newSkinSoftness) {
		double oldSkinSoftness = skinSoftness;
		skinSoftness = newSkinSoftness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__SKIN_SOFTNESS, oldSkinSoftness, skinSoftness));
	}

	/**
	 * Returns the value of the '<em><b>White Name</b></em>' attribute.
	 * The default value is <code>"Cap or hair"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>White Name</em>' attribute.
	 * @see #setWhiteName(String)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_WhiteName()
	 * @model default="Cap or hair"
	 *        annotation="parameter label='Name' section='White piece' when='plain:false' description='What the mask\'s white stands for.'"
	 * @generated
	 */
	public String getWhiteName() {
		return whiteName;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getWhiteName <em>White Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWhiteName the new value of the '<em>White Name</em>' attribute.
	 * @see #getWhiteName()
	 * @generated
	 */
	public void setWhiteName(String newWhiteName) {
		String oldWhiteName = whiteName;
		whiteName = newWhiteName;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__WHITE_NAME, oldWhiteName, whiteName));
	}

	/**
	 * Returns the value of the '<em><b>White Worn</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>White Worn</em>' attribute.
	 * @see #setWhiteWorn(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_WhiteWorn()
	 * @model default="true"
	 *        annotation="parameter label='Worn' section='White piece' when='plain:false' description='Otherwise skin shows.'"
	 * @generated
	 */
	public boolean isWhiteWorn() {
		return whiteWorn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#isWhiteWorn <em>White Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWhiteWorn the new value of the '<em>White Worn</em>' attribute.
	 * @see #isWhiteWorn()
	 * @generated
	 */
	public void setWhiteWorn(boolean newWhiteWorn) {
		boolean oldWhiteWorn = whiteWorn;
		whiteWorn = newWhiteWorn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__WHITE_WORN, oldWhiteWorn, whiteWorn));
	}

	/**
	 * Returns the value of the '<em><b>White Colour</b></em>' attribute.
	 * The default value is <code>"#3a2a1e"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>White Colour</em>' attribute.
	 * @see #setWhiteColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_WhiteColour()
	 * @model default="#3a2a1e" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='White piece' when='plain:false' keyed='true'"
	 * @generated
	 */
	public Rgb getWhiteColour() {
		return whiteColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getWhiteColour <em>White Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWhiteColour the new value of the '<em>White Colour</em>' attribute.
	 * @see #getWhiteColour()
	 * @generated
	 */
	public void setWhiteColour(Rgb newWhiteColour) {
		Rgb oldWhiteColour = whiteColour;
		whiteColour = newWhiteColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__WHITE_COLOUR, oldWhiteColour, whiteColour));
	}

	/**
	 * Returns the value of the '<em><b>Red Name</b></em>' attribute.
	 * The default value is <code>"T-shirt"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Red Name</em>' attribute.
	 * @see #setRedName(String)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_RedName()
	 * @model default="T-shirt"
	 *        annotation="parameter label='Name' section='Red piece' when='plain:false' description='What the mask\'s red stands for.'"
	 * @generated
	 */
	public String getRedName() {
		return redName;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getRedName <em>Red Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRedName the new value of the '<em>Red Name</em>' attribute.
	 * @see #getRedName()
	 * @generated
	 */
	public void setRedName(String newRedName) {
		String oldRedName = redName;
		redName = newRedName;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__RED_NAME, oldRedName, redName));
	}

	/**
	 * Returns the value of the '<em><b>Red Worn</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Red Worn</em>' attribute.
	 * @see #setRedWorn(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_RedWorn()
	 * @model default="true"
	 *        annotation="parameter label='Worn' section='Red piece' when='plain:false' description='Otherwise skin shows.'"
	 * @generated
	 */
	public boolean isRedWorn() {
		return redWorn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#isRedWorn <em>Red Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRedWorn the new value of the '<em>Red Worn</em>' attribute.
	 * @see #isRedWorn()
	 * @generated
	 */
	public void setRedWorn(boolean newRedWorn) {
		boolean oldRedWorn = redWorn;
		redWorn = newRedWorn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__RED_WORN, oldRedWorn, redWorn));
	}

	/**
	 * Returns the value of the '<em><b>Red Colour</b></em>' attribute.
	 * The default value is <code>"#b8322a"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Red Colour</em>' attribute.
	 * @see #setRedColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_RedColour()
	 * @model default="#b8322a" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Red piece' when='plain:false' keyed='true'"
	 * @generated
	 */
	public Rgb getRedColour() {
		return redColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getRedColour <em>Red Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRedColour the new value of the '<em>Red Colour</em>' attribute.
	 * @see #getRedColour()
	 * @generated
	 */
	public void setRedColour(Rgb newRedColour) {
		Rgb oldRedColour = redColour;
		redColour = newRedColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__RED_COLOUR, oldRedColour, redColour));
	}

	/**
	 * Returns the value of the '<em><b>Green Name</b></em>' attribute.
	 * The default value is <code>"Sleeves"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Green Name</em>' attribute.
	 * @see #setGreenName(String)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_GreenName()
	 * @model default="Sleeves"
	 *        annotation="parameter label='Name' section='Green piece' when='plain:false' description='What the mask\'s green stands for.'"
	 * @generated
	 */
	public String getGreenName() {
		return greenName;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getGreenName <em>Green Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGreenName the new value of the '<em>Green Name</em>' attribute.
	 * @see #getGreenName()
	 * @generated
	 */
	public void setGreenName(String newGreenName) {
		String oldGreenName = greenName;
		greenName = newGreenName;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__GREEN_NAME, oldGreenName, greenName));
	}

	/**
	 * Returns the value of the '<em><b>Green Worn</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Green Worn</em>' attribute.
	 * @see #setGreenWorn(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_GreenWorn()
	 * @model default="true"
	 *        annotation="parameter label='Worn' section='Green piece' when='plain:false' description='Otherwise skin shows.'"
	 * @generated
	 */
	public boolean isGreenWorn() {
		return greenWorn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#isGreenWorn <em>Green Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGreenWorn the new value of the '<em>Green Worn</em>' attribute.
	 * @see #isGreenWorn()
	 * @generated
	 */
	public void setGreenWorn(boolean newGreenWorn) {
		boolean oldGreenWorn = greenWorn;
		greenWorn = newGreenWorn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__GREEN_WORN, oldGreenWorn, greenWorn));
	}

	/**
	 * Returns the value of the '<em><b>Green Colour</b></em>' attribute.
	 * The default value is <code>"#b8322a"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Green Colour</em>' attribute.
	 * @see #setGreenColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_GreenColour()
	 * @model default="#b8322a" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Green piece' when='plain:false' keyed='true'"
	 * @generated
	 */
	public Rgb getGreenColour() {
		return greenColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getGreenColour <em>Green Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGreenColour the new value of the '<em>Green Colour</em>' attribute.
	 * @see #getGreenColour()
	 * @generated
	 */
	public void setGreenColour(Rgb newGreenColour) {
		Rgb oldGreenColour = greenColour;
		greenColour = newGreenColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__GREEN_COLOUR, oldGreenColour, greenColour));
	}

	/**
	 * Returns the value of the '<em><b>Magenta Name</b></em>' attribute.
	 * The default value is <code>"Long sleeves"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Magenta Name</em>' attribute.
	 * @see #setMagentaName(String)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_MagentaName()
	 * @model default="Long sleeves"
	 *        annotation="parameter label='Name' section='Magenta piece' when='plain:false' description='What the mask\'s magenta stands for.'"
	 * @generated
	 */
	public String getMagentaName() {
		return magentaName;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getMagentaName <em>Magenta Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMagentaName the new value of the '<em>Magenta Name</em>' attribute.
	 * @see #getMagentaName()
	 * @generated
	 */
	public void setMagentaName(String newMagentaName) {
		String oldMagentaName = magentaName;
		magentaName = newMagentaName;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__MAGENTA_NAME, oldMagentaName, magentaName));
	}

	/**
	 * Returns the value of the '<em><b>Magenta Worn</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Magenta Worn</em>' attribute.
	 * @see #setMagentaWorn(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_MagentaWorn()
	 * @model default="false"
	 *        annotation="parameter label='Worn' section='Magenta piece' when='plain:false' description='Otherwise skin shows.'"
	 * @generated
	 */
	public boolean isMagentaWorn() {
		return magentaWorn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#isMagentaWorn <em>Magenta Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMagentaWorn the new value of the '<em>Magenta Worn</em>' attribute.
	 * @see #isMagentaWorn()
	 * @generated
	 */
	public void setMagentaWorn(boolean newMagentaWorn) {
		boolean oldMagentaWorn = magentaWorn;
		magentaWorn = newMagentaWorn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__MAGENTA_WORN, oldMagentaWorn, magentaWorn));
	}

	/**
	 * Returns the value of the '<em><b>Magenta Colour</b></em>' attribute.
	 * The default value is <code>"#b8322a"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Magenta Colour</em>' attribute.
	 * @see #setMagentaColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_MagentaColour()
	 * @model default="#b8322a" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Magenta piece' when='plain:false' keyed='true'"
	 * @generated
	 */
	public Rgb getMagentaColour() {
		return magentaColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getMagentaColour <em>Magenta Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newMagentaColour the new value of the '<em>Magenta Colour</em>' attribute.
	 * @see #getMagentaColour()
	 * @generated
	 */
	public void setMagentaColour(Rgb newMagentaColour) {
		Rgb oldMagentaColour = magentaColour;
		magentaColour = newMagentaColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__MAGENTA_COLOUR, oldMagentaColour, magentaColour));
	}

	/**
	 * Returns the value of the '<em><b>Cyan Name</b></em>' attribute.
	 * The default value is <code>"Trousers"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Cyan Name</em>' attribute.
	 * @see #setCyanName(String)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_CyanName()
	 * @model default="Trousers"
	 *        annotation="parameter label='Name' section='Cyan piece' when='plain:false' description='What the mask\'s cyan stands for.'"
	 * @generated
	 */
	public String getCyanName() {
		return cyanName;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getCyanName <em>Cyan Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCyanName the new value of the '<em>Cyan Name</em>' attribute.
	 * @see #getCyanName()
	 * @generated
	 */
	public void setCyanName(String newCyanName) {
		String oldCyanName = cyanName;
		cyanName = newCyanName;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__CYAN_NAME, oldCyanName, cyanName));
	}

	/**
	 * Returns the value of the '<em><b>Cyan Worn</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Cyan Worn</em>' attribute.
	 * @see #setCyanWorn(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_CyanWorn()
	 * @model default="true"
	 *        annotation="parameter label='Worn' section='Cyan piece' when='plain:false' description='Otherwise skin shows.'"
	 * @generated
	 */
	public boolean isCyanWorn() {
		return cyanWorn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#isCyanWorn <em>Cyan Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCyanWorn the new value of the '<em>Cyan Worn</em>' attribute.
	 * @see #isCyanWorn()
	 * @generated
	 */
	public void setCyanWorn(boolean newCyanWorn) {
		boolean oldCyanWorn = cyanWorn;
		cyanWorn = newCyanWorn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__CYAN_WORN, oldCyanWorn, cyanWorn));
	}

	/**
	 * Returns the value of the '<em><b>Cyan Colour</b></em>' attribute.
	 * The default value is <code>"#2f4468"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Cyan Colour</em>' attribute.
	 * @see #setCyanColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_CyanColour()
	 * @model default="#2f4468" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Cyan piece' when='plain:false' keyed='true'"
	 * @generated
	 */
	public Rgb getCyanColour() {
		return cyanColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getCyanColour <em>Cyan Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCyanColour the new value of the '<em>Cyan Colour</em>' attribute.
	 * @see #getCyanColour()
	 * @generated
	 */
	public void setCyanColour(Rgb newCyanColour) {
		Rgb oldCyanColour = cyanColour;
		cyanColour = newCyanColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__CYAN_COLOUR, oldCyanColour, cyanColour));
	}

	/**
	 * Returns the value of the '<em><b>Yellow Name</b></em>' attribute.
	 * The default value is <code>"Trouser legs"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Yellow Name</em>' attribute.
	 * @see #setYellowName(String)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_YellowName()
	 * @model default="Trouser legs"
	 *        annotation="parameter label='Name' section='Yellow piece' when='plain:false' description='What the mask\'s yellow stands for.'"
	 * @generated
	 */
	public String getYellowName() {
		return yellowName;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getYellowName <em>Yellow Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newYellowName the new value of the '<em>Yellow Name</em>' attribute.
	 * @see #getYellowName()
	 * @generated
	 */
	public void setYellowName(String newYellowName) {
		String oldYellowName = yellowName;
		yellowName = newYellowName;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__YELLOW_NAME, oldYellowName, yellowName));
	}

	/**
	 * Returns the value of the '<em><b>Yellow Worn</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Yellow Worn</em>' attribute.
	 * @see #setYellowWorn(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_YellowWorn()
	 * @model default="true"
	 *        annotation="parameter label='Worn' section='Yellow piece' when='plain:false' description='Otherwise skin shows.'"
	 * @generated
	 */
	public boolean isYellowWorn() {
		return yellowWorn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#isYellowWorn <em>Yellow Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newYellowWorn the new value of the '<em>Yellow Worn</em>' attribute.
	 * @see #isYellowWorn()
	 * @generated
	 */
	public void setYellowWorn(boolean newYellowWorn) {
		boolean oldYellowWorn = yellowWorn;
		yellowWorn = newYellowWorn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__YELLOW_WORN, oldYellowWorn, yellowWorn));
	}

	/**
	 * Returns the value of the '<em><b>Yellow Colour</b></em>' attribute.
	 * The default value is <code>"#2f4468"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Yellow Colour</em>' attribute.
	 * @see #setYellowColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_YellowColour()
	 * @model default="#2f4468" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Yellow piece' when='plain:false' keyed='true'"
	 * @generated
	 */
	public Rgb getYellowColour() {
		return yellowColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getYellowColour <em>Yellow Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newYellowColour the new value of the '<em>Yellow Colour</em>' attribute.
	 * @see #getYellowColour()
	 * @generated
	 */
	public void setYellowColour(Rgb newYellowColour) {
		Rgb oldYellowColour = yellowColour;
		yellowColour = newYellowColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__YELLOW_COLOUR, oldYellowColour, yellowColour));
	}

	/**
	 * Returns the value of the '<em><b>Blue Name</b></em>' attribute.
	 * The default value is <code>"Shoes"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Blue Name</em>' attribute.
	 * @see #setBlueName(String)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_BlueName()
	 * @model default="Shoes"
	 *        annotation="parameter label='Name' section='Blue piece' when='plain:false' description='What the mask\'s blue stands for.'"
	 * @generated
	 */
	public String getBlueName() {
		return blueName;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getBlueName <em>Blue Name</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBlueName the new value of the '<em>Blue Name</em>' attribute.
	 * @see #getBlueName()
	 * @generated
	 */
	public void setBlueName(String newBlueName) {
		String oldBlueName = blueName;
		blueName = newBlueName;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__BLUE_NAME, oldBlueName, blueName));
	}

	/**
	 * Returns the value of the '<em><b>Blue Worn</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Blue Worn</em>' attribute.
	 * @see #setBlueWorn(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_BlueWorn()
	 * @model default="true"
	 *        annotation="parameter label='Worn' section='Blue piece' when='plain:false' description='Otherwise skin shows.'"
	 * @generated
	 */
	public boolean isBlueWorn() {
		return blueWorn;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#isBlueWorn <em>Blue Worn</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBlueWorn the new value of the '<em>Blue Worn</em>' attribute.
	 * @see #isBlueWorn()
	 * @generated
	 */
	public void setBlueWorn(boolean newBlueWorn) {
		boolean oldBlueWorn = blueWorn;
		blueWorn = newBlueWorn;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__BLUE_WORN, oldBlueWorn, blueWorn));
	}

	/**
	 * Returns the value of the '<em><b>Blue Colour</b></em>' attribute.
	 * The default value is <code>"#2a2624"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Blue Colour</em>' attribute.
	 * @see #setBlueColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_BlueColour()
	 * @model default="#2a2624" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Blue piece' when='plain:false' keyed='true'"
	 * @generated
	 */
	public Rgb getBlueColour() {
		return blueColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getBlueColour <em>Blue Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBlueColour the new value of the '<em>Blue Colour</em>' attribute.
	 * @see #getBlueColour()
	 * @generated
	 */
	public void setBlueColour(Rgb newBlueColour) {
		Rgb oldBlueColour = blueColour;
		blueColour = newBlueColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__BLUE_COLOUR, oldBlueColour, blueColour));
	}

	/**
	 * Returns the value of the '<em><b>Diffuse Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Diffuse Image</em>' attribute.
	 * @see #setDiffuseImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_DiffuseImage()
	 * @model default=""
	 *        annotation="parameter label='Diffuse' section='Grey maps' extensions='png jpg jpeg webp tga dds' description='It multiplies every colour. With none, cloth gets a generated grain.'"
	 * @generated
	 */
	public String getDiffuseImage() {
		return diffuseImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getDiffuseImage <em>Diffuse Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDiffuseImage the new value of the '<em>Diffuse Image</em>' attribute.
	 * @see #getDiffuseImage()
	 * @generated
	 */
	public void setDiffuseImage(String newDiffuseImage) {
		String oldDiffuseImage = diffuseImage;
		diffuseImage = newDiffuseImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__DIFFUSE_IMAGE, oldDiffuseImage, diffuseImage));
	}

	/**
	 * Returns the value of the '<em><b>Cavity Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Cavity Image</em>' attribute.
	 * @see #setCavityImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_CavityImage()
	 * @model default=""
	 *        annotation="parameter label='Cavity' section='Grey maps' extensions='png jpg jpeg webp tga dds' description='Dark in seams and pores, which it also makes dull.'"
	 * @generated
	 */
	public String getCavityImage() {
		return cavityImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getCavityImage <em>Cavity Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCavityImage the new value of the '<em>Cavity Image</em>' attribute.
	 * @see #getCavityImage()
	 * @generated
	 */
	public void setCavityImage(String newCavityImage) {
		String oldCavityImage = cavityImage;
		cavityImage = newCavityImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__CAVITY_IMAGE, oldCavityImage, cavityImage));
	}

	/**
	 * Returns the value of the '<em><b>Cavity Strength</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Cavity Strength</em>' attribute.
	 * @see #setCavityStrength(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_CavityStrength()
	 * @model default="1.0"
	 *        annotation="parameter label='Cavity strength' section='Grey maps' min='0' max='1' keyed='true'"
	 * @generated
	 */
	public double getCavityStrength() {
		return cavityStrength;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getCavityStrength <em>Cavity Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCavityStrength the new value of the '<em>Cavity Strength</em>' attribute.
	 * @see #getCavityStrength()
	 * @generated
	 */
	public void setCavityStrength(double newCavityStrength) {
		double oldCavityStrength = cavityStrength;
		cavityStrength = newCavityStrength;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__CAVITY_STRENGTH, oldCavityStrength, cavityStrength));
	}

	/**
	 * Returns the value of the '<em><b>Accessibility Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Accessibility Image</em>' attribute.
	 * @see #setAccessibilityImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_AccessibilityImage()
	 * @model default=""
	 *        annotation="parameter label='Accessibility' section='Grey maps' extensions='png jpg jpeg webp tga dds' description='Dark where little light can reach. It darkens creases and softens skin.'"
	 * @generated
	 */
	public String getAccessibilityImage() {
		return accessibilityImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getAccessibilityImage <em>Accessibility Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAccessibilityImage the new value of the '<em>Accessibility Image</em>' attribute.
	 * @see #getAccessibilityImage()
	 * @generated
	 */
	public void setAccessibilityImage(String newAccessibilityImage) {
		String oldAccessibilityImage = accessibilityImage;
		accessibilityImage = newAccessibilityImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__ACCESSIBILITY_IMAGE, oldAccessibilityImage, accessibilityImage));
	}

	/**
	 * Returns the value of the '<em><b>Accessibility Strength</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Accessibility Strength</em>' attribute.
	 * @see #setAccessibilityStrength(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_AccessibilityStrength()
	 * @model default="1.0"
	 *        annotation="parameter label='Access strength' section='Grey maps' min='0' max='1' keyed='true'"
	 * @generated
	 */
	public double getAccessibilityStrength() {
		return accessibilityStrength;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getAccessibilityStrength <em>Accessibility Strength</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newAccessibilityStrength the new value of the '<em>Accessibility Strength</em>' attribute.
	 * @see #getAccessibilityStrength()
	 * @generated
	 */
	public void setAccessibilityStrength(double newAccessibilityStrength) {
		double oldAccessibilityStrength = accessibilityStrength;
		accessibilityStrength = newAccessibilityStrength;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__ACCESSIBILITY_STRENGTH, oldAccessibilityStrength, accessibilityStrength));
	}

	/**
	 * Returns the value of the '<em><b>Logo</b></em>' attribute.
	 * The default value is <code>"false"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Logo</em>' attribute.
	 * @see #setLogo(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_Logo()
	 * @model default="false"
	 *        annotation="parameter label='Enabled' section='Logo'"
	 * @generated
	 */
	public boolean isLogo() {
		return logo;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#isLogo <em>Logo</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLogo the new value of the '<em>Logo</em>' attribute.
	 * @see #isLogo()
	 * @generated
	 */
	public void setLogo(boolean newLogo) {
		boolean oldLogo = logo;
		logo = newLogo;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__LOGO, oldLogo, logo));
	}

	/**
	 * Returns the value of the '<em><b>Logo Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Logo Image</em>' attribute.
	 * @see #setLogoImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_LogoImage()
	 * @model default=""
	 *        annotation="parameter label='Distance field' section='Logo' when='logo:true' extensions='png' description='Make Logo Field, in the menu of a black-and-white image, makes one. With none, a star.'"
	 * @generated
	 */
	public String getLogoImage() {
		return logoImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getLogoImage <em>Logo Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLogoImage the new value of the '<em>Logo Image</em>' attribute.
	 * @see #getLogoImage()
	 * @generated
	 */
	public void setLogoImage(String newLogoImage) {
		String oldLogoImage = logoImage;
		logoImage = newLogoImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__LOGO_IMAGE, oldLogoImage, logoImage));
	}

	/**
	 * Returns the value of the '<em><b>Logo Colour</b></em>' attribute.
	 * The default value is <code>"#f8f4e8"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Logo Colour</em>' attribute.
	 * @see #setLogoColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_LogoColour()
	 * @model default="#f8f4e8" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Logo' when='logo:true' keyed='true'"
	 * @generated
	 */
	public Rgb getLogoColour() {
		return logoColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getLogoColour <em>Logo Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLogoColour the new value of the '<em>Logo Colour</em>' attribute.
	 * @see #getLogoColour()
	 * @generated
	 */
	public void setLogoColour(Rgb newLogoColour) {
		Rgb oldLogoColour = logoColour;
		logoColour = newLogoColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__LOGO_COLOUR, oldLogoColour, logoColour));
	}

	/**
	 * Returns the value of the '<em><b>Logo Thickness</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Logo Thickness</em>' attribute.
	 * @see #setLogoThickness(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_LogoThickness()
	 * @model default="0.0"
	 *        annotation="parameter label='Thickness' section='Logo' when='logo:true' min='-1' max='1' description='Above 0 it is bolder, and below 0 thinner.' keyed='true'"
	 * @generated
	 */
	public double getLogoThickness() {
		return logoThickness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getLogoThickness <em>Logo Thickness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLogoThickness the new value of the '<em>Logo Thickness</em>' attribute.
	 * @see #getLogoThickness()
	 * @generated
	 */
	public void setLogoThickness(double newLogoThickness) {
		double oldLogoThickness = logoThickness;
		logoThickness = newLogoThickness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__LOGO_THICKNESS, oldLogoThickness, logoThickness));
	}

	/**
	 * Returns the value of the '<em><b>Logo Softness</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Logo Softness</em>' attribute.
	 * @see #setLogoSoftness(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_LogoSoftness()
	 * @model default="0.0"
	 *        annotation="parameter label='Edge softness' section='Logo' when='logo:true' min='0' max='1' keyed='true'"
	 * @generated
	 */
	public double getLogoSoftness() {
		return logoSoftness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getLogoSoftness <em>Logo Softness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLogoSoftness the new value of the '<em>Logo Softness</em>' attribute.
	 * @see #getLogoSoftness()
	 * @generated
	 */
	public void setLogoSoftness(double newLogoSoftness) {
		double oldLogoSoftness = logoSoftness;
		logoSoftness = newLogoSoftness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__LOGO_SOFTNESS, oldLogoSoftness, logoSoftness));
	}

	/**
	 * Returns the value of the '<em><b>Logo Outline</b></em>' attribute.
	 * The default value is <code>"0.3"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Logo Outline</em>' attribute.
	 * @see #setLogoOutline(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_LogoOutline()
	 * @model default="0.3"
	 *        annotation="parameter label='Outline' section='Logo' when='logo:true' min='0' max='1' keyed='true'"
	 * @generated
	 */
	public double getLogoOutline() {
		return logoOutline;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getLogoOutline <em>Logo Outline</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLogoOutline the new value of the '<em>Logo Outline</em>' attribute.
	 * @see #getLogoOutline()
	 * @generated
	 */
	public void setLogoOutline(double newLogoOutline) {
		double oldLogoOutline = logoOutline;
		logoOutline = newLogoOutline;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__LOGO_OUTLINE, oldLogoOutline, logoOutline));
	}

	/**
	 * Returns the value of the '<em><b>Logo Outline Colour</b></em>' attribute.
	 * The default value is <code>"#181818"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Logo Outline Colour</em>' attribute.
	 * @see #setLogoOutlineColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_LogoOutlineColour()
	 * @model default="#181818" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Outline colour' section='Logo' when='logo:true' keyed='true'"
	 * @generated
	 */
	public Rgb getLogoOutlineColour() {
		return logoOutlineColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getLogoOutlineColour <em>Logo Outline Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLogoOutlineColour the new value of the '<em>Logo Outline Colour</em>' attribute.
	 * @see #getLogoOutlineColour()
	 * @generated
	 */
	public void setLogoOutlineColour(Rgb newLogoOutlineColour) {
		Rgb oldLogoOutlineColour = logoOutlineColour;
		logoOutlineColour = newLogoOutlineColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__LOGO_OUTLINE_COLOUR, oldLogoOutlineColour, logoOutlineColour));
	}

	/**
	 * Returns the value of the '<em><b>Logo U</b></em>' attribute.
	 * The default value is <code>"0.25"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Logo U</em>' attribute.
	 * @see #setLogoU(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_LogoU()
	 * @model default="0.25"
	 *        annotation="parameter label='Centre U' section='Logo' when='logo:true' min='-10' max='10' description='On the first UV set.' keyed='true'"
	 * @generated
	 */
	public double getLogoU() {
		return logoU;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getLogoU <em>Logo U</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLogoU the new value of the '<em>Logo U</em>' attribute.
	 * @see #getLogoU()
	 * @generated
	 */
	public void setLogoU(double newLogoU) {
		double oldLogoU = logoU;
		logoU = newLogoU;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__LOGO_U, oldLogoU, logoU));
	}

	/**
	 * Returns the value of the '<em><b>Logo V</b></em>' attribute.
	 * The default value is <code>"0.265"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Logo V</em>' attribute.
	 * @see #setLogoV(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_LogoV()
	 * @model default="0.265"
	 *        annotation="parameter label='Centre V' section='Logo' when='logo:true' min='-10' max='10' description='On the first UV set, from the top.' keyed='true'"
	 * @generated
	 */
	public double getLogoV() {
		return logoV;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getLogoV <em>Logo V</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLogoV the new value of the '<em>Logo V</em>' attribute.
	 * @see #getLogoV()
	 * @generated
	 */
	public void setLogoV(double newLogoV) {
		double oldLogoV = logoV;
		logoV = newLogoV;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__LOGO_V, oldLogoV, logoV));
	}

	/**
	 * Returns the value of the '<em><b>Logo Width</b></em>' attribute.
	 * The default value is <code>"0.115"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Logo Width</em>' attribute.
	 * @see #setLogoWidth(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_LogoWidth()
	 * @model default="0.115"
	 *        annotation="parameter label='Width' section='Logo' when='logo:true' min='0.0001' max='10' description='As a share of the first UV set.' keyed='true'"
	 * @generated
	 */
	public double getLogoWidth() {
		return logoWidth;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getLogoWidth <em>Logo Width</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLogoWidth the new value of the '<em>Logo Width</em>' attribute.
	 * @see #getLogoWidth()
	 * @generated
	 */
	public void setLogoWidth(double newLogoWidth) {
		double oldLogoWidth = logoWidth;
		logoWidth = newLogoWidth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__LOGO_WIDTH, oldLogoWidth, logoWidth));
	}

	/**
	 * Returns the value of the '<em><b>Logo Height</b></em>' attribute.
	 * The default value is <code>"0.115"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Logo Height</em>' attribute.
	 * @see #setLogoHeight(double)
	 * @see org.diorama.model.scene.ScenePackage#getActorMaterial_LogoHeight()
	 * @model default="0.115"
	 *        annotation="parameter label='Height' section='Logo' when='logo:true' min='0.0001' max='10' keyed='true'"
	 * @generated
	 */
	public double getLogoHeight() {
		return logoHeight;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.ActorMaterial#getLogoHeight <em>Logo Height</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLogoHeight the new value of the '<em>Logo Height</em>' attribute.
	 * @see #getLogoHeight()
	 * @generated
	 */
	public void setLogoHeight(double newLogoHeight) {
		double oldLogoHeight = logoHeight;
		logoHeight = newLogoHeight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.ACTOR_MATERIAL__LOGO_HEIGHT, oldLogoHeight, logoHeight));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.ACTOR_MATERIAL__PLAIN:
				return isPlain();
			case ScenePackage.ACTOR_MATERIAL__PLAIN_COLOUR:
				return getPlainColour();
			case ScenePackage.ACTOR_MATERIAL__PLAIN_METALLIC:
				return getPlainMetallic();
			case ScenePackage.ACTOR_MATERIAL__PLAIN_ROUGHNESS:
				return getPlainRoughness();
			case ScenePackage.ACTOR_MATERIAL__MASK_IMAGE:
				return getMaskImage();
			case ScenePackage.ACTOR_MATERIAL__CLOTH_ROUGHNESS:
				return getClothRoughness();
			case ScenePackage.ACTOR_MATERIAL__SKIN_COLOUR:
				return getSkinColour();
			case ScenePackage.ACTOR_MATERIAL__SKIN_ROUGHNESS:
				return getSkinRoughness();
			case ScenePackage.ACTOR_MATERIAL__SKIN_SOFTNESS:
				return getSkinSoftness();
			case ScenePackage.ACTOR_MATERIAL__WHITE_NAME:
				return getWhiteName();
			case ScenePackage.ACTOR_MATERIAL__WHITE_WORN:
				return isWhiteWorn();
			case ScenePackage.ACTOR_MATERIAL__WHITE_COLOUR:
				return getWhiteColour();
			case ScenePackage.ACTOR_MATERIAL__RED_NAME:
				return getRedName();
			case ScenePackage.ACTOR_MATERIAL__RED_WORN:
				return isRedWorn();
			case ScenePackage.ACTOR_MATERIAL__RED_COLOUR:
				return getRedColour();
			case ScenePackage.ACTOR_MATERIAL__GREEN_NAME:
				return getGreenName();
			case ScenePackage.ACTOR_MATERIAL__GREEN_WORN:
				return isGreenWorn();
			case ScenePackage.ACTOR_MATERIAL__GREEN_COLOUR:
				return getGreenColour();
			case ScenePackage.ACTOR_MATERIAL__MAGENTA_NAME:
				return getMagentaName();
			case ScenePackage.ACTOR_MATERIAL__MAGENTA_WORN:
				return isMagentaWorn();
			case ScenePackage.ACTOR_MATERIAL__MAGENTA_COLOUR:
				return getMagentaColour();
			case ScenePackage.ACTOR_MATERIAL__CYAN_NAME:
				return getCyanName();
			case ScenePackage.ACTOR_MATERIAL__CYAN_WORN:
				return isCyanWorn();
			case ScenePackage.ACTOR_MATERIAL__CYAN_COLOUR:
				return getCyanColour();
			case ScenePackage.ACTOR_MATERIAL__YELLOW_NAME:
				return getYellowName();
			case ScenePackage.ACTOR_MATERIAL__YELLOW_WORN:
				return isYellowWorn();
			case ScenePackage.ACTOR_MATERIAL__YELLOW_COLOUR:
				return getYellowColour();
			case ScenePackage.ACTOR_MATERIAL__BLUE_NAME:
				return getBlueName();
			case ScenePackage.ACTOR_MATERIAL__BLUE_WORN:
				return isBlueWorn();
			case ScenePackage.ACTOR_MATERIAL__BLUE_COLOUR:
				return getBlueColour();
			case ScenePackage.ACTOR_MATERIAL__DIFFUSE_IMAGE:
				return getDiffuseImage();
			case ScenePackage.ACTOR_MATERIAL__CAVITY_IMAGE:
				return getCavityImage();
			case ScenePackage.ACTOR_MATERIAL__CAVITY_STRENGTH:
				return getCavityStrength();
			case ScenePackage.ACTOR_MATERIAL__ACCESSIBILITY_IMAGE:
				return getAccessibilityImage();
			case ScenePackage.ACTOR_MATERIAL__ACCESSIBILITY_STRENGTH:
				return getAccessibilityStrength();
			case ScenePackage.ACTOR_MATERIAL__LOGO:
				return isLogo();
			case ScenePackage.ACTOR_MATERIAL__LOGO_IMAGE:
				return getLogoImage();
			case ScenePackage.ACTOR_MATERIAL__LOGO_COLOUR:
				return getLogoColour();
			case ScenePackage.ACTOR_MATERIAL__LOGO_THICKNESS:
				return getLogoThickness();
			case ScenePackage.ACTOR_MATERIAL__LOGO_SOFTNESS:
				return getLogoSoftness();
			case ScenePackage.ACTOR_MATERIAL__LOGO_OUTLINE:
				return getLogoOutline();
			case ScenePackage.ACTOR_MATERIAL__LOGO_OUTLINE_COLOUR:
				return getLogoOutlineColour();
			case ScenePackage.ACTOR_MATERIAL__LOGO_U:
				return getLogoU();
			case ScenePackage.ACTOR_MATERIAL__LOGO_V:
				return getLogoV();
			case ScenePackage.ACTOR_MATERIAL__LOGO_WIDTH:
				return getLogoWidth();
			case ScenePackage.ACTOR_MATERIAL__LOGO_HEIGHT:
				return getLogoHeight();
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
			case ScenePackage.ACTOR_MATERIAL__PLAIN:
				setPlain((Boolean)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__PLAIN_COLOUR:
				setPlainColour((Rgb)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__PLAIN_METALLIC:
				setPlainMetallic((Double)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__PLAIN_ROUGHNESS:
				setPlainRoughness((Double)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__MASK_IMAGE:
				setMaskImage((String)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__CLOTH_ROUGHNESS:
				setClothRoughness((Double)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__SKIN_COLOUR:
				setSkinColour((Rgb)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__SKIN_ROUGHNESS:
				setSkinRoughness((Double)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__SKIN_SOFTNESS:
				setSkinSoftness((Double)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__WHITE_NAME:
				setWhiteName((String)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__WHITE_WORN:
				setWhiteWorn((Boolean)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__WHITE_COLOUR:
				setWhiteColour((Rgb)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__RED_NAME:
				setRedName((String)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__RED_WORN:
				setRedWorn((Boolean)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__RED_COLOUR:
				setRedColour((Rgb)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__GREEN_NAME:
				setGreenName((String)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__GREEN_WORN:
				setGreenWorn((Boolean)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__GREEN_COLOUR:
				setGreenColour((Rgb)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__MAGENTA_NAME:
				setMagentaName((String)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__MAGENTA_WORN:
				setMagentaWorn((Boolean)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__MAGENTA_COLOUR:
				setMagentaColour((Rgb)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__CYAN_NAME:
				setCyanName((String)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__CYAN_WORN:
				setCyanWorn((Boolean)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__CYAN_COLOUR:
				setCyanColour((Rgb)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__YELLOW_NAME:
				setYellowName((String)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__YELLOW_WORN:
				setYellowWorn((Boolean)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__YELLOW_COLOUR:
				setYellowColour((Rgb)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__BLUE_NAME:
				setBlueName((String)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__BLUE_WORN:
				setBlueWorn((Boolean)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__BLUE_COLOUR:
				setBlueColour((Rgb)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__DIFFUSE_IMAGE:
				setDiffuseImage((String)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__CAVITY_IMAGE:
				setCavityImage((String)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__CAVITY_STRENGTH:
				setCavityStrength((Double)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__ACCESSIBILITY_IMAGE:
				setAccessibilityImage((String)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__ACCESSIBILITY_STRENGTH:
				setAccessibilityStrength((Double)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO:
				setLogo((Boolean)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_IMAGE:
				setLogoImage((String)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_COLOUR:
				setLogoColour((Rgb)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_THICKNESS:
				setLogoThickness((Double)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_SOFTNESS:
				setLogoSoftness((Double)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_OUTLINE:
				setLogoOutline((Double)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_OUTLINE_COLOUR:
				setLogoOutlineColour((Rgb)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_U:
				setLogoU((Double)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_V:
				setLogoV((Double)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_WIDTH:
				setLogoWidth((Double)newValue);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_HEIGHT:
				setLogoHeight((Double)newValue);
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
			case ScenePackage.ACTOR_MATERIAL__PLAIN:
				setPlain(PLAIN_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__PLAIN_COLOUR:
				setPlainColour(PLAIN_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__PLAIN_METALLIC:
				setPlainMetallic(PLAIN_METALLIC_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__PLAIN_ROUGHNESS:
				setPlainRoughness(PLAIN_ROUGHNESS_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__MASK_IMAGE:
				setMaskImage(MASK_IMAGE_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__CLOTH_ROUGHNESS:
				setClothRoughness(CLOTH_ROUGHNESS_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__SKIN_COLOUR:
				setSkinColour(SKIN_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__SKIN_ROUGHNESS:
				setSkinRoughness(SKIN_ROUGHNESS_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__SKIN_SOFTNESS:
				setSkinSoftness(SKIN_SOFTNESS_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__WHITE_NAME:
				setWhiteName(WHITE_NAME_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__WHITE_WORN:
				setWhiteWorn(WHITE_WORN_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__WHITE_COLOUR:
				setWhiteColour(WHITE_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__RED_NAME:
				setRedName(RED_NAME_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__RED_WORN:
				setRedWorn(RED_WORN_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__RED_COLOUR:
				setRedColour(RED_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__GREEN_NAME:
				setGreenName(GREEN_NAME_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__GREEN_WORN:
				setGreenWorn(GREEN_WORN_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__GREEN_COLOUR:
				setGreenColour(GREEN_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__MAGENTA_NAME:
				setMagentaName(MAGENTA_NAME_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__MAGENTA_WORN:
				setMagentaWorn(MAGENTA_WORN_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__MAGENTA_COLOUR:
				setMagentaColour(MAGENTA_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__CYAN_NAME:
				setCyanName(CYAN_NAME_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__CYAN_WORN:
				setCyanWorn(CYAN_WORN_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__CYAN_COLOUR:
				setCyanColour(CYAN_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__YELLOW_NAME:
				setYellowName(YELLOW_NAME_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__YELLOW_WORN:
				setYellowWorn(YELLOW_WORN_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__YELLOW_COLOUR:
				setYellowColour(YELLOW_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__BLUE_NAME:
				setBlueName(BLUE_NAME_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__BLUE_WORN:
				setBlueWorn(BLUE_WORN_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__BLUE_COLOUR:
				setBlueColour(BLUE_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__DIFFUSE_IMAGE:
				setDiffuseImage(DIFFUSE_IMAGE_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__CAVITY_IMAGE:
				setCavityImage(CAVITY_IMAGE_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__CAVITY_STRENGTH:
				setCavityStrength(CAVITY_STRENGTH_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__ACCESSIBILITY_IMAGE:
				setAccessibilityImage(ACCESSIBILITY_IMAGE_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__ACCESSIBILITY_STRENGTH:
				setAccessibilityStrength(ACCESSIBILITY_STRENGTH_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO:
				setLogo(LOGO_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_IMAGE:
				setLogoImage(LOGO_IMAGE_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_COLOUR:
				setLogoColour(LOGO_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_THICKNESS:
				setLogoThickness(LOGO_THICKNESS_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_SOFTNESS:
				setLogoSoftness(LOGO_SOFTNESS_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_OUTLINE:
				setLogoOutline(LOGO_OUTLINE_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_OUTLINE_COLOUR:
				setLogoOutlineColour(LOGO_OUTLINE_COLOUR_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_U:
				setLogoU(LOGO_U_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_V:
				setLogoV(LOGO_V_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_WIDTH:
				setLogoWidth(LOGO_WIDTH_EDEFAULT);
				return;
			case ScenePackage.ACTOR_MATERIAL__LOGO_HEIGHT:
				setLogoHeight(LOGO_HEIGHT_EDEFAULT);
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
			case ScenePackage.ACTOR_MATERIAL__PLAIN:
				return plain != PLAIN_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__PLAIN_COLOUR:
				return PLAIN_COLOUR_EDEFAULT == null ? plainColour != null : !PLAIN_COLOUR_EDEFAULT.equals(plainColour);
			case ScenePackage.ACTOR_MATERIAL__PLAIN_METALLIC:
				return plainMetallic != PLAIN_METALLIC_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__PLAIN_ROUGHNESS:
				return plainRoughness != PLAIN_ROUGHNESS_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__MASK_IMAGE:
				return MASK_IMAGE_EDEFAULT == null ? maskImage != null : !MASK_IMAGE_EDEFAULT.equals(maskImage);
			case ScenePackage.ACTOR_MATERIAL__CLOTH_ROUGHNESS:
				return clothRoughness != CLOTH_ROUGHNESS_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__SKIN_COLOUR:
				return SKIN_COLOUR_EDEFAULT == null ? skinColour != null : !SKIN_COLOUR_EDEFAULT.equals(skinColour);
			case ScenePackage.ACTOR_MATERIAL__SKIN_ROUGHNESS:
				return skinRoughness != SKIN_ROUGHNESS_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__SKIN_SOFTNESS:
				return skinSoftness != SKIN_SOFTNESS_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__WHITE_NAME:
				return WHITE_NAME_EDEFAULT == null ? whiteName != null : !WHITE_NAME_EDEFAULT.equals(whiteName);
			case ScenePackage.ACTOR_MATERIAL__WHITE_WORN:
				return whiteWorn != WHITE_WORN_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__WHITE_COLOUR:
				return WHITE_COLOUR_EDEFAULT == null ? whiteColour != null : !WHITE_COLOUR_EDEFAULT.equals(whiteColour);
			case ScenePackage.ACTOR_MATERIAL__RED_NAME:
				return RED_NAME_EDEFAULT == null ? redName != null : !RED_NAME_EDEFAULT.equals(redName);
			case ScenePackage.ACTOR_MATERIAL__RED_WORN:
				return redWorn != RED_WORN_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__RED_COLOUR:
				return RED_COLOUR_EDEFAULT == null ? redColour != null : !RED_COLOUR_EDEFAULT.equals(redColour);
			case ScenePackage.ACTOR_MATERIAL__GREEN_NAME:
				return GREEN_NAME_EDEFAULT == null ? greenName != null : !GREEN_NAME_EDEFAULT.equals(greenName);
			case ScenePackage.ACTOR_MATERIAL__GREEN_WORN:
				return greenWorn != GREEN_WORN_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__GREEN_COLOUR:
				return GREEN_COLOUR_EDEFAULT == null ? greenColour != null : !GREEN_COLOUR_EDEFAULT.equals(greenColour);
			case ScenePackage.ACTOR_MATERIAL__MAGENTA_NAME:
				return MAGENTA_NAME_EDEFAULT == null ? magentaName != null : !MAGENTA_NAME_EDEFAULT.equals(magentaName);
			case ScenePackage.ACTOR_MATERIAL__MAGENTA_WORN:
				return magentaWorn != MAGENTA_WORN_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__MAGENTA_COLOUR:
				return MAGENTA_COLOUR_EDEFAULT == null ? magentaColour != null : !MAGENTA_COLOUR_EDEFAULT.equals(magentaColour);
			case ScenePackage.ACTOR_MATERIAL__CYAN_NAME:
				return CYAN_NAME_EDEFAULT == null ? cyanName != null : !CYAN_NAME_EDEFAULT.equals(cyanName);
			case ScenePackage.ACTOR_MATERIAL__CYAN_WORN:
				return cyanWorn != CYAN_WORN_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__CYAN_COLOUR:
				return CYAN_COLOUR_EDEFAULT == null ? cyanColour != null : !CYAN_COLOUR_EDEFAULT.equals(cyanColour);
			case ScenePackage.ACTOR_MATERIAL__YELLOW_NAME:
				return YELLOW_NAME_EDEFAULT == null ? yellowName != null : !YELLOW_NAME_EDEFAULT.equals(yellowName);
			case ScenePackage.ACTOR_MATERIAL__YELLOW_WORN:
				return yellowWorn != YELLOW_WORN_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__YELLOW_COLOUR:
				return YELLOW_COLOUR_EDEFAULT == null ? yellowColour != null : !YELLOW_COLOUR_EDEFAULT.equals(yellowColour);
			case ScenePackage.ACTOR_MATERIAL__BLUE_NAME:
				return BLUE_NAME_EDEFAULT == null ? blueName != null : !BLUE_NAME_EDEFAULT.equals(blueName);
			case ScenePackage.ACTOR_MATERIAL__BLUE_WORN:
				return blueWorn != BLUE_WORN_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__BLUE_COLOUR:
				return BLUE_COLOUR_EDEFAULT == null ? blueColour != null : !BLUE_COLOUR_EDEFAULT.equals(blueColour);
			case ScenePackage.ACTOR_MATERIAL__DIFFUSE_IMAGE:
				return DIFFUSE_IMAGE_EDEFAULT == null ? diffuseImage != null : !DIFFUSE_IMAGE_EDEFAULT.equals(diffuseImage);
			case ScenePackage.ACTOR_MATERIAL__CAVITY_IMAGE:
				return CAVITY_IMAGE_EDEFAULT == null ? cavityImage != null : !CAVITY_IMAGE_EDEFAULT.equals(cavityImage);
			case ScenePackage.ACTOR_MATERIAL__CAVITY_STRENGTH:
				return cavityStrength != CAVITY_STRENGTH_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__ACCESSIBILITY_IMAGE:
				return ACCESSIBILITY_IMAGE_EDEFAULT == null ? accessibilityImage != null : !ACCESSIBILITY_IMAGE_EDEFAULT.equals(accessibilityImage);
			case ScenePackage.ACTOR_MATERIAL__ACCESSIBILITY_STRENGTH:
				return accessibilityStrength != ACCESSIBILITY_STRENGTH_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__LOGO:
				return logo != LOGO_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__LOGO_IMAGE:
				return LOGO_IMAGE_EDEFAULT == null ? logoImage != null : !LOGO_IMAGE_EDEFAULT.equals(logoImage);
			case ScenePackage.ACTOR_MATERIAL__LOGO_COLOUR:
				return LOGO_COLOUR_EDEFAULT == null ? logoColour != null : !LOGO_COLOUR_EDEFAULT.equals(logoColour);
			case ScenePackage.ACTOR_MATERIAL__LOGO_THICKNESS:
				return logoThickness != LOGO_THICKNESS_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__LOGO_SOFTNESS:
				return logoSoftness != LOGO_SOFTNESS_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__LOGO_OUTLINE:
				return logoOutline != LOGO_OUTLINE_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__LOGO_OUTLINE_COLOUR:
				return LOGO_OUTLINE_COLOUR_EDEFAULT == null ? logoOutlineColour != null : !LOGO_OUTLINE_COLOUR_EDEFAULT.equals(logoOutlineColour);
			case ScenePackage.ACTOR_MATERIAL__LOGO_U:
				return logoU != LOGO_U_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__LOGO_V:
				return logoV != LOGO_V_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__LOGO_WIDTH:
				return logoWidth != LOGO_WIDTH_EDEFAULT;
			case ScenePackage.ACTOR_MATERIAL__LOGO_HEIGHT:
				return logoHeight != LOGO_HEIGHT_EDEFAULT;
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
		result.append(" (plain: ");
		result.append(plain);
		result.append(", plainColour: ");
		result.append(plainColour);
		result.append(", plainMetallic: ");
		result.append(plainMetallic);
		result.append(", plainRoughness: ");
		result.append(plainRoughness);
		result.append(", maskImage: ");
		result.append(maskImage);
		result.append(", clothRoughness: ");
		result.append(clothRoughness);
		result.append(", skinColour: ");
		result.append(skinColour);
		result.append(", skinRoughness: ");
		result.append(skinRoughness);
		result.append(", skinSoftness: ");
		result.append(skinSoftness);
		result.append(", whiteName: ");
		result.append(whiteName);
		result.append(", whiteWorn: ");
		result.append(whiteWorn);
		result.append(", whiteColour: ");
		result.append(whiteColour);
		result.append(", redName: ");
		result.append(redName);
		result.append(", redWorn: ");
		result.append(redWorn);
		result.append(", redColour: ");
		result.append(redColour);
		result.append(", greenName: ");
		result.append(greenName);
		result.append(", greenWorn: ");
		result.append(greenWorn);
		result.append(", greenColour: ");
		result.append(greenColour);
		result.append(", magentaName: ");
		result.append(magentaName);
		result.append(", magentaWorn: ");
		result.append(magentaWorn);
		result.append(", magentaColour: ");
		result.append(magentaColour);
		result.append(", cyanName: ");
		result.append(cyanName);
		result.append(", cyanWorn: ");
		result.append(cyanWorn);
		result.append(", cyanColour: ");
		result.append(cyanColour);
		result.append(", yellowName: ");
		result.append(yellowName);
		result.append(", yellowWorn: ");
		result.append(yellowWorn);
		result.append(", yellowColour: ");
		result.append(yellowColour);
		result.append(", blueName: ");
		result.append(blueName);
		result.append(", blueWorn: ");
		result.append(blueWorn);
		result.append(", blueColour: ");
		result.append(blueColour);
		result.append(", diffuseImage: ");
		result.append(diffuseImage);
		result.append(", cavityImage: ");
		result.append(cavityImage);
		result.append(", cavityStrength: ");
		result.append(cavityStrength);
		result.append(", accessibilityImage: ");
		result.append(accessibilityImage);
		result.append(", accessibilityStrength: ");
		result.append(accessibilityStrength);
		result.append(", logo: ");
		result.append(logo);
		result.append(", logoImage: ");
		result.append(logoImage);
		result.append(", logoColour: ");
		result.append(logoColour);
		result.append(", logoThickness: ");
		result.append(logoThickness);
		result.append(", logoSoftness: ");
		result.append(logoSoftness);
		result.append(", logoOutline: ");
		result.append(logoOutline);
		result.append(", logoOutlineColour: ");
		result.append(logoOutlineColour);
		result.append(", logoU: ");
		result.append(logoU);
		result.append(", logoV: ");
		result.append(logoV);
		result.append(", logoWidth: ");
		result.append(logoWidth);
		result.append(", logoHeight: ");
		result.append(logoHeight);
		result.append(')');
		return result.toString();
	}

} // ActorMaterial
