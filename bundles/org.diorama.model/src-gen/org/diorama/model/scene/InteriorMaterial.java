/**
 */
package org.diorama.model.scene;

import org.diorama.base.Rgb;
import org.diorama.base.Vec3;

import org.eclipse.emf.common.notify.Notification;

import org.eclipse.emf.ecore.EClass;

import org.eclipse.emf.ecore.impl.ENotificationImpl;

/**
 * <!-- begin-user-doc -->
 * A representation of the model object '<em><b>Interior Material</b></em>'.
 * <!-- end-user-doc -->
 *
 * <!-- begin-model-doc -->
 * Rooms behind flat facades, by interior mapping.
 * <!-- end-model-doc -->
 *
 * <p>
 * The following features are supported:
 * </p>
 * <ul>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getRoomSize <em>Room Size</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#isRoomsFit <em>Rooms Fit</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#isRoomsKeepSize <em>Rooms Keep Size</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getRoomSeed <em>Room Seed</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#isInterior <em>Interior</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getRooms <em>Rooms</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getCornerShade <em>Corner Shade</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getCeilingImage <em>Ceiling Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getCeilingScale <em>Ceiling Scale</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getFloorImage <em>Floor Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getFloorScale <em>Floor Scale</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getFloorFrames <em>Floor Frames</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getFloorFrameRate <em>Floor Frame Rate</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getFloorScrollAcross <em>Floor Scroll Across</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getFloorScrollDown <em>Floor Scroll Down</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getBackImage <em>Back Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getBackScale <em>Back Scale</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#isBackAtlas <em>Back Atlas</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getBackColumns <em>Back Columns</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getBackRows <em>Back Rows</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getBackPadding <em>Back Padding</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getBackFrameRate <em>Back Frame Rate</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getBackScrollAcross <em>Back Scroll Across</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getBackScrollDown <em>Back Scroll Down</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getSideImage <em>Side Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getSideScale <em>Side Scale</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#isSideAtlas <em>Side Atlas</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getSideColumns <em>Side Columns</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getSideRows <em>Side Rows</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getSidePadding <em>Side Padding</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getSideFrameRate <em>Side Frame Rate</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getSideScrollAcross <em>Side Scroll Across</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getSideScrollDown <em>Side Scroll Down</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getVariationImage <em>Variation Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#isFurniture <em>Furniture</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getFurnitureImage <em>Furniture Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getFurnitureColumns <em>Furniture Columns</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getFurnitureRows <em>Furniture Rows</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getFurnitureDepth <em>Furniture Depth</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getBlinds <em>Blinds</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getBlindColour <em>Blind Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getRoomLightDirection <em>Room Light Direction</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getLightMultiplier <em>Light Multiplier</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getLightAddition <em>Light Addition</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getLightMinimum <em>Light Minimum</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getLightMaximum <em>Light Maximum</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getLightColour <em>Light Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getRoomBrightness <em>Room Brightness</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#isLightVariation <em>Light Variation</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getLitByDay <em>Lit By Day</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getLitAtNight <em>Lit At Night</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getLightImage <em>Light Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getLightImageScale <em>Light Image Scale</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getLightLevels <em>Light Levels</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getColourVariation <em>Colour Variation</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getFlicker <em>Flicker</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getDaylight <em>Daylight</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#isOutsideWall <em>Outside Wall</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getFacade <em>Facade</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getWallColour <em>Wall Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getWallImage <em>Wall Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#isWallLocked <em>Wall Locked</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getWallScale <em>Wall Scale</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getWallNormalImage <em>Wall Normal Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getDetailImage <em>Detail Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getDetailScale <em>Detail Scale</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getDetailDepth <em>Detail Depth</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getWallRoughness <em>Wall Roughness</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getWallEmissiveImage <em>Wall Emissive Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getWallEmission <em>Wall Emission</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#isSpecularMap <em>Specular Map</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getSpecularImage <em>Specular Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getSpecularMultiplier <em>Specular Multiplier</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getRoofColour <em>Roof Colour</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getWindowRoughness <em>Window Roughness</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getGlassDiffuse <em>Glass Diffuse</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getGlassImage <em>Glass Image</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getGlassScale <em>Glass Scale</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getGlassDepth <em>Glass Depth</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getReflection <em>Reflection</em>}</li>
 *   <li>{@link org.diorama.model.scene.InteriorMaterial#getReflectionImage <em>Reflection Image</em>}</li>
 * </ul>
 *
 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial()
 * @model kind="class"
 *        annotation="parameter preset\040Brick\040flats='facade:brick; daylight:0.4; reflection:0.06' preset\040Town\040house='facade:plaster; wallColour:#f0d8b0; roomSize:3.5 3.2 4; blinds:0.4; daylight:0.4; reflection:0.06' preset\040Concrete\040offices='facade:concrete; rooms:offices; roomSize:5 3.4 6; colourVariation:0.2; lightColour:#e8f0ff; litByDay:0.4; litAtNight:0.5; daylight:0.3' preset\040Glass\040tower='facade:glass; rooms:offices; roomSize:6 3.6 7; reflection:0.35; daylight:0.3; blinds:0.35; colourVariation:0.2; lightColour:#e8f0ff; litByDay:0.4; litAtNight:0.55; wallRoughness:0.35' preset\040Shops='facade:glass; rooms:shops; roomSize:5 4 5; blinds:0; litByDay:1; litAtNight:1; lightLevels:1; roomBrightness:1.1; reflection:0.05; wallColour:#806c60'"
 * @generated
 */
public class InteriorMaterial extends SceneMaterial {
	/**
	 * The default value of the '{@link #getRoomSize() <em>Room Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoomSize()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 ROOM_SIZE_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "4 3 5");

	/**
	 * The cached value of the '{@link #getRoomSize() <em>Room Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoomSize()
	 * @generated
	 * @ordered
	 */
	protected Vec3 roomSize = ROOM_SIZE_EDEFAULT;

	/**
	 * The default value of the '{@link #isRoomsFit() <em>Rooms Fit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isRoomsFit()
	 * @generated
	 * @ordered
	 */
	protected static final boolean ROOMS_FIT_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isRoomsFit() <em>Rooms Fit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isRoomsFit()
	 * @generated
	 * @ordered
	 */
	protected boolean roomsFit = ROOMS_FIT_EDEFAULT;

	/**
	 * The default value of the '{@link #isRoomsKeepSize() <em>Rooms Keep Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isRoomsKeepSize()
	 * @generated
	 * @ordered
	 */
	protected static final boolean ROOMS_KEEP_SIZE_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isRoomsKeepSize() <em>Rooms Keep Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isRoomsKeepSize()
	 * @generated
	 * @ordered
	 */
	protected boolean roomsKeepSize = ROOMS_KEEP_SIZE_EDEFAULT;

	/**
	 * The default value of the '{@link #getRoomSeed() <em>Room Seed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoomSeed()
	 * @generated
	 * @ordered
	 */
	protected static final int ROOM_SEED_EDEFAULT = 1;

	/**
	 * The cached value of the '{@link #getRoomSeed() <em>Room Seed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoomSeed()
	 * @generated
	 * @ordered
	 */
	protected int roomSeed = ROOM_SEED_EDEFAULT;

	/**
	 * The default value of the '{@link #isInterior() <em>Interior</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isInterior()
	 * @generated
	 * @ordered
	 */
	protected static final boolean INTERIOR_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isInterior() <em>Interior</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isInterior()
	 * @generated
	 * @ordered
	 */
	protected boolean interior = INTERIOR_EDEFAULT;

	/**
	 * The default value of the '{@link #getRooms() <em>Rooms</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRooms()
	 * @generated
	 * @ordered
	 */
	protected static final RoomKind ROOMS_EDEFAULT = RoomKind.HOMES;

	/**
	 * The cached value of the '{@link #getRooms() <em>Rooms</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRooms()
	 * @generated
	 * @ordered
	 */
	protected RoomKind rooms = ROOMS_EDEFAULT;

	/**
	 * The default value of the '{@link #getCornerShade() <em>Corner Shade</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCornerShade()
	 * @generated
	 * @ordered
	 */
	protected static final double CORNER_SHADE_EDEFAULT = 0.5;

	/**
	 * The cached value of the '{@link #getCornerShade() <em>Corner Shade</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCornerShade()
	 * @generated
	 * @ordered
	 */
	protected double cornerShade = CORNER_SHADE_EDEFAULT;

	/**
	 * The default value of the '{@link #getCeilingImage() <em>Ceiling Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCeilingImage()
	 * @generated
	 * @ordered
	 */
	protected static final String CEILING_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getCeilingImage() <em>Ceiling Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCeilingImage()
	 * @generated
	 * @ordered
	 */
	protected String ceilingImage = CEILING_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getCeilingScale() <em>Ceiling Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCeilingScale()
	 * @generated
	 * @ordered
	 */
	protected static final double CEILING_SCALE_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getCeilingScale() <em>Ceiling Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getCeilingScale()
	 * @generated
	 * @ordered
	 */
	protected double ceilingScale = CEILING_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #getFloorImage() <em>Floor Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFloorImage()
	 * @generated
	 * @ordered
	 */
	protected static final String FLOOR_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getFloorImage() <em>Floor Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFloorImage()
	 * @generated
	 * @ordered
	 */
	protected String floorImage = FLOOR_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getFloorScale() <em>Floor Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFloorScale()
	 * @generated
	 * @ordered
	 */
	protected static final double FLOOR_SCALE_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getFloorScale() <em>Floor Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFloorScale()
	 * @generated
	 * @ordered
	 */
	protected double floorScale = FLOOR_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #getFloorFrames() <em>Floor Frames</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFloorFrames()
	 * @generated
	 * @ordered
	 */
	protected static final int FLOOR_FRAMES_EDEFAULT = 1;

	/**
	 * The cached value of the '{@link #getFloorFrames() <em>Floor Frames</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFloorFrames()
	 * @generated
	 * @ordered
	 */
	protected int floorFrames = FLOOR_FRAMES_EDEFAULT;

	/**
	 * The default value of the '{@link #getFloorFrameRate() <em>Floor Frame Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFloorFrameRate()
	 * @generated
	 * @ordered
	 */
	protected static final double FLOOR_FRAME_RATE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getFloorFrameRate() <em>Floor Frame Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFloorFrameRate()
	 * @generated
	 * @ordered
	 */
	protected double floorFrameRate = FLOOR_FRAME_RATE_EDEFAULT;

	/**
	 * The default value of the '{@link #getFloorScrollAcross() <em>Floor Scroll Across</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFloorScrollAcross()
	 * @generated
	 * @ordered
	 */
	protected static final double FLOOR_SCROLL_ACROSS_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getFloorScrollAcross() <em>Floor Scroll Across</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFloorScrollAcross()
	 * @generated
	 * @ordered
	 */
	protected double floorScrollAcross = FLOOR_SCROLL_ACROSS_EDEFAULT;

	/**
	 * The default value of the '{@link #getFloorScrollDown() <em>Floor Scroll Down</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFloorScrollDown()
	 * @generated
	 * @ordered
	 */
	protected static final double FLOOR_SCROLL_DOWN_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getFloorScrollDown() <em>Floor Scroll Down</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFloorScrollDown()
	 * @generated
	 * @ordered
	 */
	protected double floorScrollDown = FLOOR_SCROLL_DOWN_EDEFAULT;

	/**
	 * The default value of the '{@link #getBackImage() <em>Back Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackImage()
	 * @generated
	 * @ordered
	 */
	protected static final String BACK_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getBackImage() <em>Back Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackImage()
	 * @generated
	 * @ordered
	 */
	protected String backImage = BACK_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getBackScale() <em>Back Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackScale()
	 * @generated
	 * @ordered
	 */
	protected static final double BACK_SCALE_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getBackScale() <em>Back Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackScale()
	 * @generated
	 * @ordered
	 */
	protected double backScale = BACK_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #isBackAtlas() <em>Back Atlas</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isBackAtlas()
	 * @generated
	 * @ordered
	 */
	protected static final boolean BACK_ATLAS_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isBackAtlas() <em>Back Atlas</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isBackAtlas()
	 * @generated
	 * @ordered
	 */
	protected boolean backAtlas = BACK_ATLAS_EDEFAULT;

	/**
	 * The default value of the '{@link #getBackColumns() <em>Back Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackColumns()
	 * @generated
	 * @ordered
	 */
	protected static final int BACK_COLUMNS_EDEFAULT = 4;

	/**
	 * The cached value of the '{@link #getBackColumns() <em>Back Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackColumns()
	 * @generated
	 * @ordered
	 */
	protected int backColumns = BACK_COLUMNS_EDEFAULT;

	/**
	 * The default value of the '{@link #getBackRows() <em>Back Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackRows()
	 * @generated
	 * @ordered
	 */
	protected static final int BACK_ROWS_EDEFAULT = 4;

	/**
	 * The cached value of the '{@link #getBackRows() <em>Back Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackRows()
	 * @generated
	 * @ordered
	 */
	protected int backRows = BACK_ROWS_EDEFAULT;

	/**
	 * The default value of the '{@link #getBackPadding() <em>Back Padding</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackPadding()
	 * @generated
	 * @ordered
	 */
	protected static final double BACK_PADDING_EDEFAULT = 0.02;

	/**
	 * The cached value of the '{@link #getBackPadding() <em>Back Padding</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackPadding()
	 * @generated
	 * @ordered
	 */
	protected double backPadding = BACK_PADDING_EDEFAULT;

	/**
	 * The default value of the '{@link #getBackFrameRate() <em>Back Frame Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackFrameRate()
	 * @generated
	 * @ordered
	 */
	protected static final double BACK_FRAME_RATE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getBackFrameRate() <em>Back Frame Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackFrameRate()
	 * @generated
	 * @ordered
	 */
	protected double backFrameRate = BACK_FRAME_RATE_EDEFAULT;

	/**
	 * The default value of the '{@link #getBackScrollAcross() <em>Back Scroll Across</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackScrollAcross()
	 * @generated
	 * @ordered
	 */
	protected static final double BACK_SCROLL_ACROSS_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getBackScrollAcross() <em>Back Scroll Across</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackScrollAcross()
	 * @generated
	 * @ordered
	 */
	protected double backScrollAcross = BACK_SCROLL_ACROSS_EDEFAULT;

	/**
	 * The default value of the '{@link #getBackScrollDown() <em>Back Scroll Down</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackScrollDown()
	 * @generated
	 * @ordered
	 */
	protected static final double BACK_SCROLL_DOWN_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getBackScrollDown() <em>Back Scroll Down</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBackScrollDown()
	 * @generated
	 * @ordered
	 */
	protected double backScrollDown = BACK_SCROLL_DOWN_EDEFAULT;

	/**
	 * The default value of the '{@link #getSideImage() <em>Side Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideImage()
	 * @generated
	 * @ordered
	 */
	protected static final String SIDE_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getSideImage() <em>Side Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideImage()
	 * @generated
	 * @ordered
	 */
	protected String sideImage = SIDE_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getSideScale() <em>Side Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideScale()
	 * @generated
	 * @ordered
	 */
	protected static final double SIDE_SCALE_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getSideScale() <em>Side Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideScale()
	 * @generated
	 * @ordered
	 */
	protected double sideScale = SIDE_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #isSideAtlas() <em>Side Atlas</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSideAtlas()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SIDE_ATLAS_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isSideAtlas() <em>Side Atlas</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSideAtlas()
	 * @generated
	 * @ordered
	 */
	protected boolean sideAtlas = SIDE_ATLAS_EDEFAULT;

	/**
	 * The default value of the '{@link #getSideColumns() <em>Side Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideColumns()
	 * @generated
	 * @ordered
	 */
	protected static final int SIDE_COLUMNS_EDEFAULT = 4;

	/**
	 * The cached value of the '{@link #getSideColumns() <em>Side Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideColumns()
	 * @generated
	 * @ordered
	 */
	protected int sideColumns = SIDE_COLUMNS_EDEFAULT;

	/**
	 * The default value of the '{@link #getSideRows() <em>Side Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideRows()
	 * @generated
	 * @ordered
	 */
	protected static final int SIDE_ROWS_EDEFAULT = 4;

	/**
	 * The cached value of the '{@link #getSideRows() <em>Side Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideRows()
	 * @generated
	 * @ordered
	 */
	protected int sideRows = SIDE_ROWS_EDEFAULT;

	/**
	 * The default value of the '{@link #getSidePadding() <em>Side Padding</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSidePadding()
	 * @generated
	 * @ordered
	 */
	protected static final double SIDE_PADDING_EDEFAULT = 0.02;

	/**
	 * The cached value of the '{@link #getSidePadding() <em>Side Padding</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSidePadding()
	 * @generated
	 * @ordered
	 */
	protected double sidePadding = SIDE_PADDING_EDEFAULT;

	/**
	 * The default value of the '{@link #getSideFrameRate() <em>Side Frame Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideFrameRate()
	 * @generated
	 * @ordered
	 */
	protected static final double SIDE_FRAME_RATE_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getSideFrameRate() <em>Side Frame Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideFrameRate()
	 * @generated
	 * @ordered
	 */
	protected double sideFrameRate = SIDE_FRAME_RATE_EDEFAULT;

	/**
	 * The default value of the '{@link #getSideScrollAcross() <em>Side Scroll Across</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideScrollAcross()
	 * @generated
	 * @ordered
	 */
	protected static final double SIDE_SCROLL_ACROSS_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getSideScrollAcross() <em>Side Scroll Across</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideScrollAcross()
	 * @generated
	 * @ordered
	 */
	protected double sideScrollAcross = SIDE_SCROLL_ACROSS_EDEFAULT;

	/**
	 * The default value of the '{@link #getSideScrollDown() <em>Side Scroll Down</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideScrollDown()
	 * @generated
	 * @ordered
	 */
	protected static final double SIDE_SCROLL_DOWN_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getSideScrollDown() <em>Side Scroll Down</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSideScrollDown()
	 * @generated
	 * @ordered
	 */
	protected double sideScrollDown = SIDE_SCROLL_DOWN_EDEFAULT;

	/**
	 * The default value of the '{@link #getVariationImage() <em>Variation Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getVariationImage()
	 * @generated
	 * @ordered
	 */
	protected static final String VARIATION_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getVariationImage() <em>Variation Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getVariationImage()
	 * @generated
	 * @ordered
	 */
	protected String variationImage = VARIATION_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #isFurniture() <em>Furniture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isFurniture()
	 * @generated
	 * @ordered
	 */
	protected static final boolean FURNITURE_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isFurniture() <em>Furniture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isFurniture()
	 * @generated
	 * @ordered
	 */
	protected boolean furniture = FURNITURE_EDEFAULT;

	/**
	 * The default value of the '{@link #getFurnitureImage() <em>Furniture Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFurnitureImage()
	 * @generated
	 * @ordered
	 */
	protected static final String FURNITURE_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getFurnitureImage() <em>Furniture Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFurnitureImage()
	 * @generated
	 * @ordered
	 */
	protected String furnitureImage = FURNITURE_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getFurnitureColumns() <em>Furniture Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFurnitureColumns()
	 * @generated
	 * @ordered
	 */
	protected static final int FURNITURE_COLUMNS_EDEFAULT = 4;

	/**
	 * The cached value of the '{@link #getFurnitureColumns() <em>Furniture Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFurnitureColumns()
	 * @generated
	 * @ordered
	 */
	protected int furnitureColumns = FURNITURE_COLUMNS_EDEFAULT;

	/**
	 * The default value of the '{@link #getFurnitureRows() <em>Furniture Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFurnitureRows()
	 * @generated
	 * @ordered
	 */
	protected static final int FURNITURE_ROWS_EDEFAULT = 4;

	/**
	 * The cached value of the '{@link #getFurnitureRows() <em>Furniture Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFurnitureRows()
	 * @generated
	 * @ordered
	 */
	protected int furnitureRows = FURNITURE_ROWS_EDEFAULT;

	/**
	 * The default value of the '{@link #getFurnitureDepth() <em>Furniture Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFurnitureDepth()
	 * @generated
	 * @ordered
	 */
	protected static final double FURNITURE_DEPTH_EDEFAULT = 0.4;

	/**
	 * The cached value of the '{@link #getFurnitureDepth() <em>Furniture Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFurnitureDepth()
	 * @generated
	 * @ordered
	 */
	protected double furnitureDepth = FURNITURE_DEPTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getBlinds() <em>Blinds</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlinds()
	 * @generated
	 * @ordered
	 */
	protected static final double BLINDS_EDEFAULT = 0.6;

	/**
	 * The cached value of the '{@link #getBlinds() <em>Blinds</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlinds()
	 * @generated
	 * @ordered
	 */
	protected double blinds = BLINDS_EDEFAULT;

	/**
	 * The default value of the '{@link #getBlindColour() <em>Blind Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlindColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb BLIND_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#e6dcc8");

	/**
	 * The cached value of the '{@link #getBlindColour() <em>Blind Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getBlindColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb blindColour = BLIND_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getRoomLightDirection() <em>Room Light Direction</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoomLightDirection()
	 * @generated
	 * @ordered
	 */
	protected static final Vec3 ROOM_LIGHT_DIRECTION_EDEFAULT = (Vec3)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getVec3(), "0.25 0.9 0.35");

	/**
	 * The cached value of the '{@link #getRoomLightDirection() <em>Room Light Direction</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoomLightDirection()
	 * @generated
	 * @ordered
	 */
	protected Vec3 roomLightDirection = ROOM_LIGHT_DIRECTION_EDEFAULT;

	/**
	 * The default value of the '{@link #getLightMultiplier() <em>Light Multiplier</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightMultiplier()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb LIGHT_MULTIPLIER_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#909090");

	/**
	 * The cached value of the '{@link #getLightMultiplier() <em>Light Multiplier</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightMultiplier()
	 * @generated
	 * @ordered
	 */
	protected Rgb lightMultiplier = LIGHT_MULTIPLIER_EDEFAULT;

	/**
	 * The default value of the '{@link #getLightAddition() <em>Light Addition</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightAddition()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb LIGHT_ADDITION_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#d0d0d0");

	/**
	 * The cached value of the '{@link #getLightAddition() <em>Light Addition</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightAddition()
	 * @generated
	 * @ordered
	 */
	protected Rgb lightAddition = LIGHT_ADDITION_EDEFAULT;

	/**
	 * The default value of the '{@link #getLightMinimum() <em>Light Minimum</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightMinimum()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb LIGHT_MINIMUM_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#606060");

	/**
	 * The cached value of the '{@link #getLightMinimum() <em>Light Minimum</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightMinimum()
	 * @generated
	 * @ordered
	 */
	protected Rgb lightMinimum = LIGHT_MINIMUM_EDEFAULT;

	/**
	 * The default value of the '{@link #getLightMaximum() <em>Light Maximum</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightMaximum()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb LIGHT_MAXIMUM_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#ffffff");

	/**
	 * The cached value of the '{@link #getLightMaximum() <em>Light Maximum</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightMaximum()
	 * @generated
	 * @ordered
	 */
	protected Rgb lightMaximum = LIGHT_MAXIMUM_EDEFAULT;

	/**
	 * The default value of the '{@link #getLightColour() <em>Light Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb LIGHT_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#ffe0b8");

	/**
	 * The cached value of the '{@link #getLightColour() <em>Light Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb lightColour = LIGHT_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getRoomBrightness() <em>Room Brightness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoomBrightness()
	 * @generated
	 * @ordered
	 */
	protected static final double ROOM_BRIGHTNESS_EDEFAULT = 1.5;

	/**
	 * The cached value of the '{@link #getRoomBrightness() <em>Room Brightness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoomBrightness()
	 * @generated
	 * @ordered
	 */
	protected double roomBrightness = ROOM_BRIGHTNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #isLightVariation() <em>Light Variation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLightVariation()
	 * @generated
	 * @ordered
	 */
	protected static final boolean LIGHT_VARIATION_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isLightVariation() <em>Light Variation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isLightVariation()
	 * @generated
	 * @ordered
	 */
	protected boolean lightVariation = LIGHT_VARIATION_EDEFAULT;

	/**
	 * The default value of the '{@link #getLitByDay() <em>Lit By Day</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLitByDay()
	 * @generated
	 * @ordered
	 */
	protected static final double LIT_BY_DAY_EDEFAULT = 0.1;

	/**
	 * The cached value of the '{@link #getLitByDay() <em>Lit By Day</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLitByDay()
	 * @generated
	 * @ordered
	 */
	protected double litByDay = LIT_BY_DAY_EDEFAULT;

	/**
	 * The default value of the '{@link #getLitAtNight() <em>Lit At Night</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLitAtNight()
	 * @generated
	 * @ordered
	 */
	protected static final double LIT_AT_NIGHT_EDEFAULT = 0.65;

	/**
	 * The cached value of the '{@link #getLitAtNight() <em>Lit At Night</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLitAtNight()
	 * @generated
	 * @ordered
	 */
	protected double litAtNight = LIT_AT_NIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #getLightImage() <em>Light Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightImage()
	 * @generated
	 * @ordered
	 */
	protected static final String LIGHT_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getLightImage() <em>Light Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightImage()
	 * @generated
	 * @ordered
	 */
	protected String lightImage = LIGHT_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getLightImageScale() <em>Light Image Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightImageScale()
	 * @generated
	 * @ordered
	 */
	protected static final double LIGHT_IMAGE_SCALE_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getLightImageScale() <em>Light Image Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightImageScale()
	 * @generated
	 * @ordered
	 */
	protected double lightImageScale = LIGHT_IMAGE_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #getLightLevels() <em>Light Levels</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightLevels()
	 * @generated
	 * @ordered
	 */
	protected static final int LIGHT_LEVELS_EDEFAULT = 3;

	/**
	 * The cached value of the '{@link #getLightLevels() <em>Light Levels</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getLightLevels()
	 * @generated
	 * @ordered
	 */
	protected int lightLevels = LIGHT_LEVELS_EDEFAULT;

	/**
	 * The default value of the '{@link #getColourVariation() <em>Colour Variation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColourVariation()
	 * @generated
	 * @ordered
	 */
	protected static final double COLOUR_VARIATION_EDEFAULT = 0.6;

	/**
	 * The cached value of the '{@link #getColourVariation() <em>Colour Variation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getColourVariation()
	 * @generated
	 * @ordered
	 */
	protected double colourVariation = COLOUR_VARIATION_EDEFAULT;

	/**
	 * The default value of the '{@link #getFlicker() <em>Flicker</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFlicker()
	 * @generated
	 * @ordered
	 */
	protected static final double FLICKER_EDEFAULT = 0.0;

	/**
	 * The cached value of the '{@link #getFlicker() <em>Flicker</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFlicker()
	 * @generated
	 * @ordered
	 */
	protected double flicker = FLICKER_EDEFAULT;

	/**
	 * The default value of the '{@link #getDaylight() <em>Daylight</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDaylight()
	 * @generated
	 * @ordered
	 */
	protected static final double DAYLIGHT_EDEFAULT = 0.12;

	/**
	 * The cached value of the '{@link #getDaylight() <em>Daylight</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDaylight()
	 * @generated
	 * @ordered
	 */
	protected double daylight = DAYLIGHT_EDEFAULT;

	/**
	 * The default value of the '{@link #isOutsideWall() <em>Outside Wall</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isOutsideWall()
	 * @generated
	 * @ordered
	 */
	protected static final boolean OUTSIDE_WALL_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isOutsideWall() <em>Outside Wall</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isOutsideWall()
	 * @generated
	 * @ordered
	 */
	protected boolean outsideWall = OUTSIDE_WALL_EDEFAULT;

	/**
	 * The default value of the '{@link #getFacade() <em>Facade</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFacade()
	 * @generated
	 * @ordered
	 */
	protected static final FacadeKind FACADE_EDEFAULT = FacadeKind.BRICK;

	/**
	 * The cached value of the '{@link #getFacade() <em>Facade</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getFacade()
	 * @generated
	 * @ordered
	 */
	protected FacadeKind facade = FACADE_EDEFAULT;

	/**
	 * The default value of the '{@link #getWallColour() <em>Wall Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb WALL_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#ffffff");

	/**
	 * The cached value of the '{@link #getWallColour() <em>Wall Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb wallColour = WALL_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getWallImage() <em>Wall Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallImage()
	 * @generated
	 * @ordered
	 */
	protected static final String WALL_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getWallImage() <em>Wall Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallImage()
	 * @generated
	 * @ordered
	 */
	protected String wallImage = WALL_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #isWallLocked() <em>Wall Locked</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isWallLocked()
	 * @generated
	 * @ordered
	 */
	protected static final boolean WALL_LOCKED_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isWallLocked() <em>Wall Locked</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isWallLocked()
	 * @generated
	 * @ordered
	 */
	protected boolean wallLocked = WALL_LOCKED_EDEFAULT;

	/**
	 * The default value of the '{@link #getWallScale() <em>Wall Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallScale()
	 * @generated
	 * @ordered
	 */
	protected static final double WALL_SCALE_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getWallScale() <em>Wall Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallScale()
	 * @generated
	 * @ordered
	 */
	protected double wallScale = WALL_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #getWallNormalImage() <em>Wall Normal Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallNormalImage()
	 * @generated
	 * @ordered
	 */
	protected static final String WALL_NORMAL_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getWallNormalImage() <em>Wall Normal Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallNormalImage()
	 * @generated
	 * @ordered
	 */
	protected String wallNormalImage = WALL_NORMAL_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getDetailImage() <em>Detail Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDetailImage()
	 * @generated
	 * @ordered
	 */
	protected static final String DETAIL_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getDetailImage() <em>Detail Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDetailImage()
	 * @generated
	 * @ordered
	 */
	protected String detailImage = DETAIL_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getDetailScale() <em>Detail Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDetailScale()
	 * @generated
	 * @ordered
	 */
	protected static final double DETAIL_SCALE_EDEFAULT = 3.0;

	/**
	 * The cached value of the '{@link #getDetailScale() <em>Detail Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDetailScale()
	 * @generated
	 * @ordered
	 */
	protected double detailScale = DETAIL_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #getDetailDepth() <em>Detail Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDetailDepth()
	 * @generated
	 * @ordered
	 */
	protected static final double DETAIL_DEPTH_EDEFAULT = 0.4;

	/**
	 * The cached value of the '{@link #getDetailDepth() <em>Detail Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getDetailDepth()
	 * @generated
	 * @ordered
	 */
	protected double detailDepth = DETAIL_DEPTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getWallRoughness() <em>Wall Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallRoughness()
	 * @generated
	 * @ordered
	 */
	protected static final double WALL_ROUGHNESS_EDEFAULT = 0.85;

	/**
	 * The cached value of the '{@link #getWallRoughness() <em>Wall Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallRoughness()
	 * @generated
	 * @ordered
	 */
	protected double wallRoughness = WALL_ROUGHNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getWallEmissiveImage() <em>Wall Emissive Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallEmissiveImage()
	 * @generated
	 * @ordered
	 */
	protected static final String WALL_EMISSIVE_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getWallEmissiveImage() <em>Wall Emissive Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallEmissiveImage()
	 * @generated
	 * @ordered
	 */
	protected String wallEmissiveImage = WALL_EMISSIVE_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getWallEmission() <em>Wall Emission</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallEmission()
	 * @generated
	 * @ordered
	 */
	protected static final double WALL_EMISSION_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getWallEmission() <em>Wall Emission</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWallEmission()
	 * @generated
	 * @ordered
	 */
	protected double wallEmission = WALL_EMISSION_EDEFAULT;

	/**
	 * The default value of the '{@link #isSpecularMap() <em>Specular Map</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSpecularMap()
	 * @generated
	 * @ordered
	 */
	protected static final boolean SPECULAR_MAP_EDEFAULT = true;

	/**
	 * The cached value of the '{@link #isSpecularMap() <em>Specular Map</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #isSpecularMap()
	 * @generated
	 * @ordered
	 */
	protected boolean specularMap = SPECULAR_MAP_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpecularImage() <em>Specular Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpecularImage()
	 * @generated
	 * @ordered
	 */
	protected static final String SPECULAR_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getSpecularImage() <em>Specular Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpecularImage()
	 * @generated
	 * @ordered
	 */
	protected String specularImage = SPECULAR_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getSpecularMultiplier() <em>Specular Multiplier</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpecularMultiplier()
	 * @generated
	 * @ordered
	 */
	protected static final double SPECULAR_MULTIPLIER_EDEFAULT = 1.0;

	/**
	 * The cached value of the '{@link #getSpecularMultiplier() <em>Specular Multiplier</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getSpecularMultiplier()
	 * @generated
	 * @ordered
	 */
	protected double specularMultiplier = SPECULAR_MULTIPLIER_EDEFAULT;

	/**
	 * The default value of the '{@link #getRoofColour() <em>Roof Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoofColour()
	 * @generated
	 * @ordered
	 */
	protected static final Rgb ROOF_COLOUR_EDEFAULT = (Rgb)SceneFactory.eINSTANCE.createFromString(ScenePackage.eINSTANCE.getRgb(), "#55565a");

	/**
	 * The cached value of the '{@link #getRoofColour() <em>Roof Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getRoofColour()
	 * @generated
	 * @ordered
	 */
	protected Rgb roofColour = ROOF_COLOUR_EDEFAULT;

	/**
	 * The default value of the '{@link #getWindowRoughness() <em>Window Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWindowRoughness()
	 * @generated
	 * @ordered
	 */
	protected static final double WINDOW_ROUGHNESS_EDEFAULT = 0.08;

	/**
	 * The cached value of the '{@link #getWindowRoughness() <em>Window Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getWindowRoughness()
	 * @generated
	 * @ordered
	 */
	protected double windowRoughness = WINDOW_ROUGHNESS_EDEFAULT;

	/**
	 * The default value of the '{@link #getGlassDiffuse() <em>Glass Diffuse</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlassDiffuse()
	 * @generated
	 * @ordered
	 */
	protected static final double GLASS_DIFFUSE_EDEFAULT = 0.03;

	/**
	 * The cached value of the '{@link #getGlassDiffuse() <em>Glass Diffuse</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlassDiffuse()
	 * @generated
	 * @ordered
	 */
	protected double glassDiffuse = GLASS_DIFFUSE_EDEFAULT;

	/**
	 * The default value of the '{@link #getGlassImage() <em>Glass Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlassImage()
	 * @generated
	 * @ordered
	 */
	protected static final String GLASS_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getGlassImage() <em>Glass Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlassImage()
	 * @generated
	 * @ordered
	 */
	protected String glassImage = GLASS_IMAGE_EDEFAULT;

	/**
	 * The default value of the '{@link #getGlassScale() <em>Glass Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlassScale()
	 * @generated
	 * @ordered
	 */
	protected static final double GLASS_SCALE_EDEFAULT = 0.25;

	/**
	 * The cached value of the '{@link #getGlassScale() <em>Glass Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlassScale()
	 * @generated
	 * @ordered
	 */
	protected double glassScale = GLASS_SCALE_EDEFAULT;

	/**
	 * The default value of the '{@link #getGlassDepth() <em>Glass Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlassDepth()
	 * @generated
	 * @ordered
	 */
	protected static final double GLASS_DEPTH_EDEFAULT = 0.05;

	/**
	 * The cached value of the '{@link #getGlassDepth() <em>Glass Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getGlassDepth()
	 * @generated
	 * @ordered
	 */
	protected double glassDepth = GLASS_DEPTH_EDEFAULT;

	/**
	 * The default value of the '{@link #getReflection() <em>Reflection</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReflection()
	 * @generated
	 * @ordered
	 */
	protected static final double REFLECTION_EDEFAULT = 0.12;

	/**
	 * The cached value of the '{@link #getReflection() <em>Reflection</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReflection()
	 * @generated
	 * @ordered
	 */
	protected double reflection = REFLECTION_EDEFAULT;

	/**
	 * The default value of the '{@link #getReflectionImage() <em>Reflection Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReflectionImage()
	 * @generated
	 * @ordered
	 */
	protected static final String REFLECTION_IMAGE_EDEFAULT = "";

	/**
	 * The cached value of the '{@link #getReflectionImage() <em>Reflection Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #getReflectionImage()
	 * @generated
	 * @ordered
	 */
	protected String reflectionImage = REFLECTION_IMAGE_EDEFAULT;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	protected InteriorMaterial() {
		super();
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	protected EClass eStaticClass() {
		return ScenePackage.Literals.INTERIOR_MATERIAL;
	}

	/**
	 * Returns the value of the '<em><b>Room Size</b></em>' attribute.
	 * The default value is <code>"4 3 5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Room Size</em>' attribute.
	 * @see #setRoomSize(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_RoomSize()
	 * @model default="4 3 5" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Size' section='Rooms' unit='m' min='0.01' max='1e4' description='Along the object\'s own X, Y and Z.' keyed='true'"
	 * @generated
	 */
	public Vec3 getRoomSize() {
		return roomSize;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getRoomSize <em>Room Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRoomSize the new value of the '<em>Room Size</em>' attribute.
	 * @see #getRoomSize()
	 * @generated
	 */
	public void setRoomSize(Vec3 newRoomSize) {
		Vec3 oldRoomSize = roomSize;
		roomSize = newRoomSize;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__ROOM_SIZE, oldRoomSize, roomSize));
	}

	/**
	 * Returns the value of the '<em><b>Rooms Fit</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Rooms Fit</em>' attribute.
	 * @see #setRoomsFit(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_RoomsFit()
	 * @model default="true"
	 *        annotation="parameter label='Fit to building' section='Rooms' description='Stretches rooms so that whole ones fill the mesh\'s bounds. Otherwise they start at its origin.'"
	 * @generated
	 */
	public boolean isRoomsFit() {
		return roomsFit;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#isRoomsFit <em>Rooms Fit</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRoomsFit the new value of the '<em>Rooms Fit</em>' attribute.
	 * @see #isRoomsFit()
	 * @generated
	 */
	public void setRoomsFit(boolean newRoomsFit) {
		boolean oldRoomsFit = roomsFit;
		roomsFit = newRoomsFit;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__ROOMS_FIT, oldRoomsFit, roomsFit));
	}

	/**
	 * Returns the value of the '<em><b>Rooms Keep Size</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Rooms Keep Size</em>' attribute.
	 * @see #setRoomsKeepSize(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_RoomsKeepSize()
	 * @model default="true"
	 *        annotation="parameter label='Ignore scale' section='Rooms' description='A scaled building gets more rooms, and not larger ones.'"
	 * @generated
	 */
	public boolean isRoomsKeepSize() {
		return roomsKeepSize;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#isRoomsKeepSize <em>Rooms Keep Size</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRoomsKeepSize the new value of the '<em>Rooms Keep Size</em>' attribute.
	 * @see #isRoomsKeepSize()
	 * @generated
	 */
	public void setRoomsKeepSize(boolean newRoomsKeepSize) {
		boolean oldRoomsKeepSize = roomsKeepSize;
		roomsKeepSize = newRoomsKeepSize;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__ROOMS_KEEP_SIZE, oldRoomsKeepSize, roomsKeepSize));
	}

	/**
	 * Returns the value of the '<em><b>Room Seed</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Room Seed</em>' attribute.
	 * @see #setRoomSeed(int)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_RoomSeed()
	 * @model default="1"
	 *        annotation="parameter label='Seed' section='Rooms' min='0' max='999999'"
	 * @generated
	 */
	public int getRoomSeed() {
		return roomSeed;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getRoomSeed <em>Room Seed</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRoomSeed the new value of the '<em>Room Seed</em>' attribute.
	 * @see #getRoomSeed()
	 * @generated
	 */
	public void setRoomSeed(int newRoomSeed) {
		int oldRoomSeed = roomSeed;
		roomSeed = newRoomSeed;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__ROOM_SEED, oldRoomSeed, roomSeed));
	}

	/**
	 * Returns the value of the '<em><b>Interior</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Interior</em>' attribute.
	 * @see #setInterior(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_Interior()
	 * @model default="true"
	 *        annotation="parameter label='Interior' section='Rooms' description='Without it, windows are flat and still light up.'"
	 * @generated
	 */
	public boolean isInterior() {
		return interior;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#isInterior <em>Interior</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newInterior the new value of the '<em>Interior</em>' attribute.
	 * @see #isInterior()
	 * @generated
	 */
	public void setInterior(boolean newInterior) {
		boolean oldInterior = interior;
		interior = newInterior;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__INTERIOR, oldInterior, interior));
	}

	/**
	 * Returns the value of the '<em><b>Rooms</b></em>' attribute.
	 * The default value is <code>"homes"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.RoomKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Rooms</em>' attribute.
	 * @see org.diorama.model.scene.RoomKind
	 * @see #setRooms(RoomKind)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_Rooms()
	 * @model default="homes"
	 *        annotation="parameter label='Style' section='Rooms' when='interior:true' description='Of the generated textures, which stand in wherever there is no image.'"
	 * @generated
	 */
	public RoomKind getRooms() {
		return rooms;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getRooms <em>Rooms</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRooms the new value of the '<em>Rooms</em>' attribute.
	 * @see org.diorama.model.scene.RoomKind
	 * @see #getRooms()
	 * @generated
	 */
	public void setRooms(RoomKind newRooms) {
		RoomKind oldRooms = rooms;
		rooms = newRooms == null ? ROOMS_EDEFAULT : newRooms;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__ROOMS, oldRooms, rooms));
	}

	/**
	 * Returns the value of the '<em><b>Corner Shade</b></em>' attribute.
	 * The default value is <code>"0.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Corner Shade</em>' attribute.
	 * @see #setCornerShade(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_CornerShade()
	 * @model default="0.5"
	 *        annotation="parameter label='Corner shade' section='Rooms' min='0' max='1' when='interior:true'"
	 * @generated
	 */
	public double getCornerShade() {
		return cornerShade;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getCornerShade <em>Corner Shade</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCornerShade the new value of the '<em>Corner Shade</em>' attribute.
	 * @see #getCornerShade()
	 * @generated
	 */
	public void setCornerShade(double newCornerShade) {
		double oldCornerShade = cornerShade;
		cornerShade = newCornerShade;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__CORNER_SHADE, oldCornerShade, cornerShade));
	}

	/**
	 * Returns the value of the '<em><b>Ceiling Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Ceiling Image</em>' attribute.
	 * @see #setCeilingImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_CeilingImage()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Ceiling' when='interior:true' extensions='png jpg jpeg webp tga dds'"
	 * @generated
	 */
	public String getCeilingImage() {
		return ceilingImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getCeilingImage <em>Ceiling Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCeilingImage the new value of the '<em>Ceiling Image</em>' attribute.
	 * @see #getCeilingImage()
	 * @generated
	 */
	public void setCeilingImage(String newCeilingImage) {
		String oldCeilingImage = ceilingImage;
		ceilingImage = newCeilingImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__CEILING_IMAGE, oldCeilingImage, ceilingImage));
	}

	/**
	 * Returns the value of the '<em><b>Ceiling Scale</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Ceiling Scale</em>' attribute.
	 * @see #setCeilingScale(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_CeilingScale()
	 * @model default="1.0"
	 *        annotation="parameter label='Repeats' section='Ceiling' when='interior:true' min='0.01' max='1000' description='In one room.' keyed='true'"
	 * @generated
	 */
	public double getCeilingScale() {
		return ceilingScale;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getCeilingScale <em>Ceiling Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newCeilingScale the new value of the '<em>Ceiling Scale</em>' attribute.
	 * @see #getCeilingScale()
	 * @generated
	 */
	public void setCeilingScale(double newCeilingScale) {
		double oldCeilingScale = ceilingScale;
		ceilingScale = newCeilingScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__CEILING_SCALE, oldCeilingScale, ceilingScale));
	}

	/**
	 * Returns the value of the '<em><b>Floor Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Floor Image</em>' attribute.
	 * @see #setFloorImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_FloorImage()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Floor' when='interior:true' extensions='png jpg jpeg webp tga dds'"
	 * @generated
	 */
	public String getFloorImage() {
		return floorImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getFloorImage <em>Floor Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFloorImage the new value of the '<em>Floor Image</em>' attribute.
	 * @see #getFloorImage()
	 * @generated
	 */
	public void setFloorImage(String newFloorImage) {
		String oldFloorImage = floorImage;
		floorImage = newFloorImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__FLOOR_IMAGE, oldFloorImage, floorImage));
	}

	/**
	 * Returns the value of the '<em><b>Floor Scale</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Floor Scale</em>' attribute.
	 * @see #setFloorScale(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_FloorScale()
	 * @model default="1.0"
	 *        annotation="parameter label='Repeats' section='Floor' when='interior:true' min='0.01' max='1000' description='In one room.' keyed='true'"
	 * @generated
	 */
	public double getFloorScale() {
		return floorScale;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getFloorScale <em>Floor Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFloorScale the new value of the '<em>Floor Scale</em>' attribute.
	 * @see #getFloorScale()
	 * @generated
	 */
	public void setFloorScale(double newFloorScale) {
		double oldFloorScale = floorScale;
		floorScale = newFloorScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__FLOOR_SCALE, oldFloorScale, floorScale));
	}

	/**
	 * Returns the value of the '<em><b>Floor Frames</b></em>' attribute.
	 * The default value is <code>"1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Floor Frames</em>' attribute.
	 * @see #setFloorFrames(int)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_FloorFrames()
	 * @model default="1"
	 *        annotation="parameter label='Frames' section='Floor' when='interior:true' min='1' max='64' description='Pictures side by side in the image, for a flip-book.'"
	 * @generated
	 */
	public int getFloorFrames() {
		return floorFrames;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getFloorFrames <em>Floor Frames</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFloorFrames the new value of the '<em>Floor Frames</em>' attribute.
	 * @see #getFloorFrames()
	 * @generated
	 */
	public void setFloorFrames(int newFloorFrames) {
		int oldFloorFrames = floorFrames;
		floorFrames = newFloorFrames;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__FLOOR_FRAMES, oldFloorFrames, floorFrames));
	}

	/**
	 * Returns the value of the '<em><b>Floor Frame Rate</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Floor Frame Rate</em>' attribute.
	 * @see #setFloorFrameRate(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_FloorFrameRate()
	 * @model default="0.0"
	 *        annotation="parameter label='Flip-book' section='Floor' when='interior:true' unit='Hz' min='0' max='120'"
	 * @generated
	 */
	public double getFloorFrameRate() {
		return floorFrameRate;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getFloorFrameRate <em>Floor Frame Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFloorFrameRate the new value of the '<em>Floor Frame Rate</em>' attribute.
	 * @see #getFloorFrameRate()
	 * @generated
	 */
	public void setFloorFrameRate(double newFloorFrameRate) {
		double oldFloorFrameRate = floorFrameRate;
		floorFrameRate = newFloorFrameRate;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__FLOOR_FRAME_RATE, oldFloorFrameRate, floorFrameRate));
	}

	/**
	 * Returns the value of the '<em><b>Floor Scroll Across</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Floor Scroll Across</em>' attribute.
	 * @see #setFloorScrollAcross(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_FloorScrollAcross()
	 * @model default="0.0"
	 *        annotation="parameter label='Scroll across' section='Floor' when='interior:true' unit='/s' min='-100' max='100'"
	 * @generated
	 */
	public double getFloorScrollAcross() {
		return floorScrollAcross;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getFloorScrollAcross <em>Floor Scroll Across</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFloorScrollAcross the new value of the '<em>Floor Scroll Across</em>' attribute.
	 * @see #getFloorScrollAcross()
	 * @generated
	 */
	public void setFloorScrollAcross(double newFloorScrollAcross) {
		double oldFloorScrollAcross = floorScrollAcross;
		floorScrollAcross = newFloorScrollAcross;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__FLOOR_SCROLL_ACROSS, oldFloorScrollAcross, floorScrollAcross));
	}

	/**
	 * Returns the value of the '<em><b>Floor Scroll Down</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Floor Scroll Down</em>' attribute.
	 * @see #setFloorScrollDown(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_FloorScrollDown()
	 * @model default="0.0"
	 *        annotation="parameter label='Scroll down' section='Floor' when='interior:true' unit='/s' min='-100' max='100'"
	 * @generated
	 */
	public double getFloorScrollDown() {
		return floorScrollDown;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getFloorScrollDown <em>Floor Scroll Down</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFloorScrollDown the new value of the '<em>Floor Scroll Down</em>' attribute.
	 * @see #getFloorScrollDown()
	 * @generated
	 */
	public void setFloorScrollDown(double newFloorScrollDown) {
		double oldFloorScrollDown = floorScrollDown;
		floorScrollDown = newFloorScrollDown;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__FLOOR_SCROLL_DOWN, oldFloorScrollDown, floorScrollDown));
	}

	/**
	 * Returns the value of the '<em><b>Back Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Back Image</em>' attribute.
	 * @see #setBackImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_BackImage()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Back wall' when='interior:true' extensions='png jpg jpeg webp tga dds'"
	 * @generated
	 */
	public String getBackImage() {
		return backImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getBackImage <em>Back Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackImage the new value of the '<em>Back Image</em>' attribute.
	 * @see #getBackImage()
	 * @generated
	 */
	public void setBackImage(String newBackImage) {
		String oldBackImage = backImage;
		backImage = newBackImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__BACK_IMAGE, oldBackImage, backImage));
	}

	/**
	 * Returns the value of the '<em><b>Back Scale</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Back Scale</em>' attribute.
	 * @see #setBackScale(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_BackScale()
	 * @model default="1.0"
	 *        annotation="parameter label='Repeats' section='Back wall' when='interior:true' min='0.01' max='1000' description='In one room.' keyed='true'"
	 * @generated
	 */
	public double getBackScale() {
		return backScale;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getBackScale <em>Back Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackScale the new value of the '<em>Back Scale</em>' attribute.
	 * @see #getBackScale()
	 * @generated
	 */
	public void setBackScale(double newBackScale) {
		double oldBackScale = backScale;
		backScale = newBackScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__BACK_SCALE, oldBackScale, backScale));
	}

	/**
	 * Returns the value of the '<em><b>Back Atlas</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Back Atlas</em>' attribute.
	 * @see #setBackAtlas(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_BackAtlas()
	 * @model default="true"
	 *        annotation="parameter label='Atlas' section='Back wall' when='interior:true' description='The image is a grid of pictures, of which each room picks one.'"
	 * @generated
	 */
	public boolean isBackAtlas() {
		return backAtlas;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#isBackAtlas <em>Back Atlas</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackAtlas the new value of the '<em>Back Atlas</em>' attribute.
	 * @see #isBackAtlas()
	 * @generated
	 */
	public void setBackAtlas(boolean newBackAtlas) {
		boolean oldBackAtlas = backAtlas;
		backAtlas = newBackAtlas;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__BACK_ATLAS, oldBackAtlas, backAtlas));
	}

	/**
	 * Returns the value of the '<em><b>Back Columns</b></em>' attribute.
	 * The default value is <code>"4"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Back Columns</em>' attribute.
	 * @see #setBackColumns(int)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_BackColumns()
	 * @model default="4"
	 *        annotation="parameter label='Columns' section='Back wall' when='backAtlas:true' min='1' max='64'"
	 * @generated
	 */
	public int getBackColumns() {
		return backColumns;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getBackColumns <em>Back Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackColumns the new value of the '<em>Back Columns</em>' attribute.
	 * @see #getBackColumns()
	 * @generated
	 */
	public void setBackColumns(int newBackColumns) {
		int oldBackColumns = backColumns;
		backColumns = newBackColumns;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__BACK_COLUMNS, oldBackColumns, backColumns));
	}

	/**
	 * Returns the value of the '<em><b>Back Rows</b></em>' attribute.
	 * The default value is <code>"4"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Back Rows</em>' attribute.
	 * @see #setBackRows(int)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_BackRows()
	 * @model default="4"
	 *        annotation="parameter label='Rows' section='Back wall' when='backAtlas:true' min='1' max='64'"
	 * @generated
	 */
	public int getBackRows() {
		return backRows;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getBackRows <em>Back Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackRows the new value of the '<em>Back Rows</em>' attribute.
	 * @see #getBackRows()
	 * @generated
	 */
	public void setBackRows(int newBackRows) {
		int oldBackRows = backRows;
		backRows = newBackRows;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__BACK_ROWS, oldBackRows, backRows));
	}

	/**
	 * Returns the value of the '<em><b>Back Padding</b></em>' attribute.
	 * The default value is <code>"0.02"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Back Padding</em>' attribute.
	 * @see #setBackPadding(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_BackPadding()
	 * @model default="0.02"
	 *        annotation="parameter label='Padding' section='Back wall' when='backAtlas:true' min='0' max='0.45' description='The share of a picture that is left out on each side.'"
	 * @generated
	 */
	public double getBackPadding() {
		return backPadding;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getBackPadding <em>Back Padding</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackPadding the new value of the '<em>Back Padding</em>' attribute.
	 * @see #getBackPadding()
	 * @generated
	 */
	public void setBackPadding(double newBackPadding) {
		double oldBackPadding = backPadding;
		backPadding = newBackPadding;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__BACK_PADDING, oldBackPadding, backPadding));
	}

	/**
	 * Returns the value of the '<em><b>Back Frame Rate</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Back Frame Rate</em>' attribute.
	 * @see #setBackFrameRate(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_BackFrameRate()
	 * @model default="0.0"
	 *        annotation="parameter label='Flip-book' section='Back wall' when='backAtlas:true' unit='Hz' min='0' max='120' description='Steps through the pictures.'"
	 * @generated
	 */
	public double getBackFrameRate() {
		return backFrameRate;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getBackFrameRate <em>Back Frame Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackFrameRate the new value of the '<em>Back Frame Rate</em>' attribute.
	 * @see #getBackFrameRate()
	 * @generated
	 */
	public void setBackFrameRate(double newBackFrameRate) {
		double oldBackFrameRate = backFrameRate;
		backFrameRate = newBackFrameRate;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__BACK_FRAME_RATE, oldBackFrameRate, backFrameRate));
	}

	/**
	 * Returns the value of the '<em><b>Back Scroll Across</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Back Scroll Across</em>' attribute.
	 * @see #setBackScrollAcross(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_BackScrollAcross()
	 * @model default="0.0"
	 *        annotation="parameter label='Scroll across' section='Back wall' when='interior:true' unit='/s' min='-100' max='100'"
	 * @generated
	 */
	public double getBackScrollAcross() {
		return backScrollAcross;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getBackScrollAcross <em>Back Scroll Across</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackScrollAcross the new value of the '<em>Back Scroll Across</em>' attribute.
	 * @see #getBackScrollAcross()
	 * @generated
	 */
	public void setBackScrollAcross(double newBackScrollAcross) {
		double oldBackScrollAcross = backScrollAcross;
		backScrollAcross = newBackScrollAcross;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__BACK_SCROLL_ACROSS, oldBackScrollAcross, backScrollAcross));
	}

	/**
	 * Returns the value of the '<em><b>Back Scroll Down</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Back Scroll Down</em>' attribute.
	 * @see #setBackScrollDown(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_BackScrollDown()
	 * @model default="0.0"
	 *        annotation="parameter label='Scroll down' section='Back wall' when='interior:true' unit='/s' min='-100' max='100'"
	 * @generated
	 */
	public double getBackScrollDown() {
		return backScrollDown;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getBackScrollDown <em>Back Scroll Down</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBackScrollDown the new value of the '<em>Back Scroll Down</em>' attribute.
	 * @see #getBackScrollDown()
	 * @generated
	 */
	public void setBackScrollDown(double newBackScrollDown) {
		double oldBackScrollDown = backScrollDown;
		backScrollDown = newBackScrollDown;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__BACK_SCROLL_DOWN, oldBackScrollDown, backScrollDown));
	}

	/**
	 * Returns the value of the '<em><b>Side Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Side Image</em>' attribute.
	 * @see #setSideImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_SideImage()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Side walls' when='interior:true' extensions='png jpg jpeg webp tga dds'"
	 * @generated
	 */
	public String getSideImage() {
		return sideImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getSideImage <em>Side Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSideImage the new value of the '<em>Side Image</em>' attribute.
	 * @see #getSideImage()
	 * @generated
	 */
	public void setSideImage(String newSideImage) {
		String oldSideImage = sideImage;
		sideImage = newSideImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__SIDE_IMAGE, oldSideImage, sideImage));
	}

	/**
	 * Returns the value of the '<em><b>Side Scale</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Side Scale</em>' attribute.
	 * @see #setSideScale(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_SideScale()
	 * @model default="1.0"
	 *        annotation="parameter label='Repeats' section='Side walls' when='interior:true' min='0.01' max='1000' description='In one room.' keyed='true'"
	 * @generated
	 */
	public double getSideScale() {
		return sideScale;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getSideScale <em>Side Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSideScale the new value of the '<em>Side Scale</em>' attribute.
	 * @see #getSideScale()
	 * @generated
	 */
	public void setSideScale(double newSideScale) {
		double oldSideScale = sideScale;
		sideScale = newSideScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__SIDE_SCALE, oldSideScale, sideScale));
	}

	/**
	 * Returns the value of the '<em><b>Side Atlas</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Side Atlas</em>' attribute.
	 * @see #setSideAtlas(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_SideAtlas()
	 * @model default="true"
	 *        annotation="parameter label='Atlas' section='Side walls' when='interior:true' description='The image is a grid of pictures, of which each room picks one.'"
	 * @generated
	 */
	public boolean isSideAtlas() {
		return sideAtlas;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#isSideAtlas <em>Side Atlas</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSideAtlas the new value of the '<em>Side Atlas</em>' attribute.
	 * @see #isSideAtlas()
	 * @generated
	 */
	public void setSideAtlas(boolean newSideAtlas) {
		boolean oldSideAtlas = sideAtlas;
		sideAtlas = newSideAtlas;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__SIDE_ATLAS, oldSideAtlas, sideAtlas));
	}

	/**
	 * Returns the value of the '<em><b>Side Columns</b></em>' attribute.
	 * The default value is <code>"4"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Side Columns</em>' attribute.
	 * @see #setSideColumns(int)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_SideColumns()
	 * @model default="4"
	 *        annotation="parameter label='Columns' section='Side walls' when='sideAtlas:true' min='1' max='64'"
	 * @generated
	 */
	public int getSideColumns() {
		return sideColumns;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getSideColumns <em>Side Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSideColumns the new value of the '<em>Side Columns</em>' attribute.
	 * @see #getSideColumns()
	 * @generated
	 */
	public void setSideColumns(int newSideColumns) {
		int oldSideColumns = sideColumns;
		sideColumns = newSideColumns;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__SIDE_COLUMNS, oldSideColumns, sideColumns));
	}

	/**
	 * Returns the value of the '<em><b>Side Rows</b></em>' attribute.
	 * The default value is <code>"4"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Side Rows</em>' attribute.
	 * @see #setSideRows(int)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_SideRows()
	 * @model default="4"
	 *        annotation="parameter label='Rows' section='Side walls' when='sideAtlas:true' min='1' max='64'"
	 * @generated
	 */
	public int getSideRows() {
		return sideRows;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getSideRows <em>Side Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSideRows the new value of the '<em>Side Rows</em>' attribute.
	 * @see #getSideRows()
	 * @generated
	 */
	public void setSideRows(int newSideRows) {
		int oldSideRows = sideRows;
		sideRows = newSideRows;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__SIDE_ROWS, oldSideRows, sideRows));
	}

	/**
	 * Returns the value of the '<em><b>Side Padding</b></em>' attribute.
	 * The default value is <code>"0.02"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Side Padding</em>' attribute.
	 * @see #setSidePadding(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_SidePadding()
	 * @model default="0.02"
	 *        annotation="parameter label='Padding' section='Side walls' when='sideAtlas:true' min='0' max='0.45' description='The share of a picture that is left out on each side.'"
	 * @generated
	 */
	public double getSidePadding() {
		return sidePadding;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getSidePadding <em>Side Padding</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSidePadding the new value of the '<em>Side Padding</em>' attribute.
	 * @see #getSidePadding()
	 * @generated
	 */
	public void setSidePadding(double newSidePadding) {
		double oldSidePadding = sidePadding;
		sidePadding = newSidePadding;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__SIDE_PADDING, oldSidePadding, sidePadding));
	}

	/**
	 * Returns the value of the '<em><b>Side Frame Rate</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Side Frame Rate</em>' attribute.
	 * @see #setSideFrameRate(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_SideFrameRate()
	 * @model default="0.0"
	 *        annotation="parameter label='Flip-book' section='Side walls' when='sideAtlas:true' unit='Hz' min='0' max='120' description='Steps through the pictures.'"
	 * @generated
	 */
	public double getSideFrameRate() {
		return sideFrameRate;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getSideFrameRate <em>Side Frame Rate</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSideFrameRate the new value of the '<em>Side Frame Rate</em>' attribute.
	 * @see #getSideFrameRate()
	 * @generated
	 */
	public void setSideFrameRate(double newSideFrameRate) {
		double oldSideFrameRate = sideFrameRate;
		sideFrameRate = newSideFrameRate;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__SIDE_FRAME_RATE, oldSideFrameRate, sideFrameRate));
	}

	/**
	 * Returns the value of the '<em><b>Side Scroll Across</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Side Scroll Across</em>' attribute.
	 * @see #setSideScrollAcross(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_SideScrollAcross()
	 * @model default="0.0"
	 *        annotation="parameter label='Scroll across' section='Side walls' when='interior:true' unit='/s' min='-100' max='100'"
	 * @generated
	 */
	public double getSideScrollAcross() {
		return sideScrollAcross;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getSideScrollAcross <em>Side Scroll Across</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSideScrollAcross the new value of the '<em>Side Scroll Across</em>' attribute.
	 * @see #getSideScrollAcross()
	 * @generated
	 */
	public void setSideScrollAcross(double newSideScrollAcross) {
		double oldSideScrollAcross = sideScrollAcross;
		sideScrollAcross = newSideScrollAcross;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__SIDE_SCROLL_ACROSS, oldSideScrollAcross, sideScrollAcross));
	}

	/**
	 * Returns the value of the '<em><b>Side Scroll Down</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Side Scroll Down</em>' attribute.
	 * @see #setSideScrollDown(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_SideScrollDown()
	 * @model default="0.0"
	 *        annotation="parameter label='Scroll down' section='Side walls' when='interior:true' unit='/s' min='-100' max='100'"
	 * @generated
	 */
	public double getSideScrollDown() {
		return sideScrollDown;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getSideScrollDown <em>Side Scroll Down</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSideScrollDown the new value of the '<em>Side Scroll Down</em>' attribute.
	 * @see #getSideScrollDown()
	 * @generated
	 */
	public void setSideScrollDown(double newSideScrollDown) {
		double oldSideScrollDown = sideScrollDown;
		sideScrollDown = newSideScrollDown;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__SIDE_SCROLL_DOWN, oldSideScrollDown, sideScrollDown));
	}

	/**
	 * Returns the value of the '<em><b>Variation Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Variation Image</em>' attribute.
	 * @see #setVariationImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_VariationImage()
	 * @model default=""
	 *        annotation="parameter label='Atlas choice' section='Contents' when='interior:true' extensions='png jpg jpeg webp tga dds' description='One pixel a room, in place of the seed. Red picks the back wall, and green the side walls.'"
	 * @generated
	 */
	public String getVariationImage() {
		return variationImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getVariationImage <em>Variation Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newVariationImage the new value of the '<em>Variation Image</em>' attribute.
	 * @see #getVariationImage()
	 * @generated
	 */
	public void setVariationImage(String newVariationImage) {
		String oldVariationImage = variationImage;
		variationImage = newVariationImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__VARIATION_IMAGE, oldVariationImage, variationImage));
	}

	/**
	 * Returns the value of the '<em><b>Furniture</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Furniture</em>' attribute.
	 * @see #setFurniture(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_Furniture()
	 * @model default="true"
	 *        annotation="parameter label='Furniture' section='Contents' when='interior:true'"
	 * @generated
	 */
	public boolean isFurniture() {
		return furniture;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#isFurniture <em>Furniture</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFurniture the new value of the '<em>Furniture</em>' attribute.
	 * @see #isFurniture()
	 * @generated
	 */
	public void setFurniture(boolean newFurniture) {
		boolean oldFurniture = furniture;
		furniture = newFurniture;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__FURNITURE, oldFurniture, furniture));
	}

	/**
	 * Returns the value of the '<em><b>Furniture Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Furniture Image</em>' attribute.
	 * @see #setFurnitureImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_FurnitureImage()
	 * @model default=""
	 *        annotation="parameter label='Furniture image' section='Contents' when='furniture:true' extensions='png' description='A grid of pictures, transparent where the room shows.'"
	 * @generated
	 */
	public String getFurnitureImage() {
		return furnitureImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getFurnitureImage <em>Furniture Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFurnitureImage the new value of the '<em>Furniture Image</em>' attribute.
	 * @see #getFurnitureImage()
	 * @generated
	 */
	public void setFurnitureImage(String newFurnitureImage) {
		String oldFurnitureImage = furnitureImage;
		furnitureImage = newFurnitureImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__FURNITURE_IMAGE, oldFurnitureImage, furnitureImage));
	}

	/**
	 * Returns the value of the '<em><b>Furniture Columns</b></em>' attribute.
	 * The default value is <code>"4"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Furniture Columns</em>' attribute.
	 * @see #setFurnitureColumns(int)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_FurnitureColumns()
	 * @model default="4"
	 *        annotation="parameter label='Columns' section='Contents' when='furniture:true' min='1' max='64'"
	 * @generated
	 */
	public int getFurnitureColumns() {
		return furnitureColumns;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getFurnitureColumns <em>Furniture Columns</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFurnitureColumns the new value of the '<em>Furniture Columns</em>' attribute.
	 * @see #getFurnitureColumns()
	 * @generated
	 */
	public void setFurnitureColumns(int newFurnitureColumns) {
		int oldFurnitureColumns = furnitureColumns;
		furnitureColumns = newFurnitureColumns;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__FURNITURE_COLUMNS, oldFurnitureColumns, furnitureColumns));
	}

	/**
	 * Returns the value of the '<em><b>Furniture Rows</b></em>' attribute.
	 * The default value is <code>"4"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Furniture Rows</em>' attribute.
	 * @see #setFurnitureRows(int)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_FurnitureRows()
	 * @model default="4"
	 *        annotation="parameter label='Rows' section='Contents' when='furniture:true' min='1' max='64'"
	 * @generated
	 */
	public int getFurnitureRows() {
		return furnitureRows;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getFurnitureRows <em>Furniture Rows</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFurnitureRows the new value of the '<em>Furniture Rows</em>' attribute.
	 * @see #getFurnitureRows()
	 * @generated
	 */
	public void setFurnitureRows(int newFurnitureRows) {
		int oldFurnitureRows = furnitureRows;
		furnitureRows = newFurnitureRows;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__FURNITURE_ROWS, oldFurnitureRows, furnitureRows));
	}

	/**
	 * Returns the value of the '<em><b>Furniture Depth</b></em>' attribute.
	 * The default value is <code>"0.4"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Furniture Depth</em>' attribute.
	 * @see #setFurnitureDepth(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_FurnitureDepth()
	 * @model default="0.4"
	 *        annotation="parameter label='Furniture depth' section='Contents' when='furniture:true' min='0.01' max='0.99' description='As a share of the room.'"
	 * @generated
	 */
	public double getFurnitureDepth() {
		return furnitureDepth;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getFurnitureDepth <em>Furniture Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFurnitureDepth the new value of the '<em>Furniture Depth</em>' attribute.
	 * @see #getFurnitureDepth()
	 * @generated
	 */
	public void setFurnitureDepth(double newFurnitureDepth) {
		double oldFurnitureDepth = furnitureDepth;
		furnitureDepth = newFurnitureDepth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__FURNITURE_DEPTH, oldFurnitureDepth, furnitureDepth));
	}

	/**
	 * Returns the value of the '<em><b>Blinds</b></em>' attribute.
	 * The default value is <code>"0.6"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Blinds</em>' attribute.
	 * @see #setBlinds(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_Blinds()
	 * @model default="0.6"
	 *        annotation="parameter label='Blinds' section='Contents' min='0' max='1' description='The furthest that a room\'s blinds come down.' keyed='true'"
	 * @generated
	 */
	public double getBlinds() {
		return blinds;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getBlinds <em>Blinds</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBlinds the new value of the '<em>Blinds</em>' attribute.
	 * @see #getBlinds()
	 * @generated
	 */
	public void setBlinds(double newBlinds) {
		double oldBlinds = blinds;
		blinds = newBlinds;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__BLINDS, oldBlinds, blinds));
	}

	/**
	 * Returns the value of the '<em><b>Blind Colour</b></em>' attribute.
	 * The default value is <code>"#e6dcc8"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Blind Colour</em>' attribute.
	 * @see #setBlindColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_BlindColour()
	 * @model default="#e6dcc8" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Blind colour' section='Contents'"
	 * @generated
	 */
	public Rgb getBlindColour() {
		return blindColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getBlindColour <em>Blind Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newBlindColour the new value of the '<em>Blind Colour</em>' attribute.
	 * @see #getBlindColour()
	 * @generated
	 */
	public void setBlindColour(Rgb newBlindColour) {
		Rgb oldBlindColour = blindColour;
		blindColour = newBlindColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__BLIND_COLOUR, oldBlindColour, blindColour));
	}

	/**
	 * Returns the value of the '<em><b>Room Light Direction</b></em>' attribute.
	 * The default value is <code>"0.25 0.9 0.35"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Room Light Direction</em>' attribute.
	 * @see #setRoomLightDirection(Vec3)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_RoomLightDirection()
	 * @model default="0.25 0.9 0.35" dataType="org.diorama.model.scene.Vec3"
	 *        annotation="parameter label='Direction' section='Room light' min='-1' max='1' when='interior:true' description='Towards the light, in the object\'s own space.' keyed='true'"
	 * @generated
	 */
	public Vec3 getRoomLightDirection() {
		return roomLightDirection;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getRoomLightDirection <em>Room Light Direction</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRoomLightDirection the new value of the '<em>Room Light Direction</em>' attribute.
	 * @see #getRoomLightDirection()
	 * @generated
	 */
	public void setRoomLightDirection(Vec3 newRoomLightDirection) {
		Vec3 oldRoomLightDirection = roomLightDirection;
		roomLightDirection = newRoomLightDirection;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__ROOM_LIGHT_DIRECTION, oldRoomLightDirection, roomLightDirection));
	}

	/**
	 * Returns the value of the '<em><b>Light Multiplier</b></em>' attribute.
	 * The default value is <code>"#909090"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Light Multiplier</em>' attribute.
	 * @see #setLightMultiplier(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_LightMultiplier()
	 * @model default="#909090" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Multiplier' section='Room light' when='interior:true' description='It multiplies how far a wall faces the light.' keyed='true'"
	 * @generated
	 */
	public Rgb getLightMultiplier() {
		return lightMultiplier;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getLightMultiplier <em>Light Multiplier</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLightMultiplier the new value of the '<em>Light Multiplier</em>' attribute.
	 * @see #getLightMultiplier()
	 * @generated
	 */
	public void setLightMultiplier(Rgb newLightMultiplier) {
		Rgb oldLightMultiplier = lightMultiplier;
		lightMultiplier = newLightMultiplier;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__LIGHT_MULTIPLIER, oldLightMultiplier, lightMultiplier));
	}

	/**
	 * Returns the value of the '<em><b>Light Addition</b></em>' attribute.
	 * The default value is <code>"#d0d0d0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Light Addition</em>' attribute.
	 * @see #setLightAddition(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_LightAddition()
	 * @model default="#d0d0d0" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Addition' section='Room light' keyed='true'"
	 * @generated
	 */
	public Rgb getLightAddition() {
		return lightAddition;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getLightAddition <em>Light Addition</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLightAddition the new value of the '<em>Light Addition</em>' attribute.
	 * @see #getLightAddition()
	 * @generated
	 */
	public void setLightAddition(Rgb newLightAddition) {
		Rgb oldLightAddition = lightAddition;
		lightAddition = newLightAddition;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__LIGHT_ADDITION, oldLightAddition, lightAddition));
	}

	/**
	 * Returns the value of the '<em><b>Light Minimum</b></em>' attribute.
	 * The default value is <code>"#606060"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Light Minimum</em>' attribute.
	 * @see #setLightMinimum(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_LightMinimum()
	 * @model default="#606060" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Minimum' section='Room light'"
	 * @generated
	 */
	public Rgb getLightMinimum() {
		return lightMinimum;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getLightMinimum <em>Light Minimum</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLightMinimum the new value of the '<em>Light Minimum</em>' attribute.
	 * @see #getLightMinimum()
	 * @generated
	 */
	public void setLightMinimum(Rgb newLightMinimum) {
		Rgb oldLightMinimum = lightMinimum;
		lightMinimum = newLightMinimum;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__LIGHT_MINIMUM, oldLightMinimum, lightMinimum));
	}

	/**
	 * Returns the value of the '<em><b>Light Maximum</b></em>' attribute.
	 * The default value is <code>"#ffffff"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Light Maximum</em>' attribute.
	 * @see #setLightMaximum(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_LightMaximum()
	 * @model default="#ffffff" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Maximum' section='Room light'"
	 * @generated
	 */
	public Rgb getLightMaximum() {
		return lightMaximum;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getLightMaximum <em>Light Maximum</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLightMaximum the new value of the '<em>Light Maximum</em>' attribute.
	 * @see #getLightMaximum()
	 * @generated
	 */
	public void setLightMaximum(Rgb newLightMaximum) {
		Rgb oldLightMaximum = lightMaximum;
		lightMaximum = newLightMaximum;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__LIGHT_MAXIMUM, oldLightMaximum, lightMaximum));
	}

	/**
	 * Returns the value of the '<em><b>Light Colour</b></em>' attribute.
	 * The default value is <code>"#ffe0b8"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Light Colour</em>' attribute.
	 * @see #setLightColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_LightColour()
	 * @model default="#ffe0b8" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Room light' keyed='true'"
	 * @generated
	 */
	public Rgb getLightColour() {
		return lightColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getLightColour <em>Light Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLightColour the new value of the '<em>Light Colour</em>' attribute.
	 * @see #getLightColour()
	 * @generated
	 */
	public void setLightColour(Rgb newLightColour) {
		Rgb oldLightColour = lightColour;
		lightColour = newLightColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__LIGHT_COLOUR, oldLightColour, lightColour));
	}

	/**
	 * Returns the value of the '<em><b>Room Brightness</b></em>' attribute.
	 * The default value is <code>"1.5"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Room Brightness</em>' attribute.
	 * @see #setRoomBrightness(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_RoomBrightness()
	 * @model default="1.5"
	 *        annotation="parameter label='Brightness' section='Room light' min='0' max='1000' description='What exceeds 1 blooms.' keyed='true'"
	 * @generated
	 */
	public double getRoomBrightness() {
		return roomBrightness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getRoomBrightness <em>Room Brightness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRoomBrightness the new value of the '<em>Room Brightness</em>' attribute.
	 * @see #getRoomBrightness()
	 * @generated
	 */
	public void setRoomBrightness(double newRoomBrightness) {
		double oldRoomBrightness = roomBrightness;
		roomBrightness = newRoomBrightness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__ROOM_BRIGHTNESS, oldRoomBrightness, roomBrightness));
	}

	/**
	 * Returns the value of the '<em><b>Light Variation</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Light Variation</em>' attribute.
	 * @see #setLightVariation(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_LightVariation()
	 * @model default="true"
	 *        annotation="parameter label='Enabled' section='Light variation' description='Without it, every room is lit alike.'"
	 * @generated
	 */
	public boolean isLightVariation() {
		return lightVariation;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#isLightVariation <em>Light Variation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLightVariation the new value of the '<em>Light Variation</em>' attribute.
	 * @see #isLightVariation()
	 * @generated
	 */
	public void setLightVariation(boolean newLightVariation) {
		boolean oldLightVariation = lightVariation;
		lightVariation = newLightVariation;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__LIGHT_VARIATION, oldLightVariation, lightVariation));
	}

	/**
	 * Returns the value of the '<em><b>Lit By Day</b></em>' attribute.
	 * The default value is <code>"0.1"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Lit By Day</em>' attribute.
	 * @see #setLitByDay(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_LitByDay()
	 * @model default="0.1"
	 *        annotation="parameter label='Lit by day' section='Light variation' when='lightVariation:true' min='0' max='1' description='A room is lit while its noise value is under this threshold.' keyed='true'"
	 * @generated
	 */
	public double getLitByDay() {
		return litByDay;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getLitByDay <em>Lit By Day</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLitByDay the new value of the '<em>Lit By Day</em>' attribute.
	 * @see #getLitByDay()
	 * @generated
	 */
	public void setLitByDay(double newLitByDay) {
		double oldLitByDay = litByDay;
		litByDay = newLitByDay;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__LIT_BY_DAY, oldLitByDay, litByDay));
	}

	/**
	 * Returns the value of the '<em><b>Lit At Night</b></em>' attribute.
	 * The default value is <code>"0.65"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Lit At Night</em>' attribute.
	 * @see #setLitAtNight(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_LitAtNight()
	 * @model default="0.65"
	 *        annotation="parameter label='Lit at night' section='Light variation' when='lightVariation:true' min='0' max='1' description='The threshold once night has fallen.' keyed='true'"
	 * @generated
	 */
	public double getLitAtNight() {
		return litAtNight;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getLitAtNight <em>Lit At Night</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLitAtNight the new value of the '<em>Lit At Night</em>' attribute.
	 * @see #getLitAtNight()
	 * @generated
	 */
	public void setLitAtNight(double newLitAtNight) {
		double oldLitAtNight = litAtNight;
		litAtNight = newLitAtNight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__LIT_AT_NIGHT, oldLitAtNight, litAtNight));
	}

	/**
	 * Returns the value of the '<em><b>Light Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Light Image</em>' attribute.
	 * @see #setLightImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_LightImage()
	 * @model default=""
	 *        annotation="parameter label='Noise image' section='Light variation' when='lightVariation:true' extensions='png jpg jpeg webp tga dds' description='Its red takes the place of each room\'s noise value.'"
	 * @generated
	 */
	public String getLightImage() {
		return lightImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getLightImage <em>Light Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLightImage the new value of the '<em>Light Image</em>' attribute.
	 * @see #getLightImage()
	 * @generated
	 */
	public void setLightImage(String newLightImage) {
		String oldLightImage = lightImage;
		lightImage = newLightImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__LIGHT_IMAGE, oldLightImage, lightImage));
	}

	/**
	 * Returns the value of the '<em><b>Light Image Scale</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Light Image Scale</em>' attribute.
	 * @see #setLightImageScale(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_LightImageScale()
	 * @model default="1.0"
	 *        annotation="parameter label='Pixels a room' section='Light variation' when='lightVariation:true' min='0.001' max='1000'"
	 * @generated
	 */
	public double getLightImageScale() {
		return lightImageScale;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getLightImageScale <em>Light Image Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLightImageScale the new value of the '<em>Light Image Scale</em>' attribute.
	 * @see #getLightImageScale()
	 * @generated
	 */
	public void setLightImageScale(double newLightImageScale) {
		double oldLightImageScale = lightImageScale;
		lightImageScale = newLightImageScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__LIGHT_IMAGE_SCALE, oldLightImageScale, lightImageScale));
	}

	/**
	 * Returns the value of the '<em><b>Light Levels</b></em>' attribute.
	 * The default value is <code>"3"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Light Levels</em>' attribute.
	 * @see #setLightLevels(int)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_LightLevels()
	 * @model default="3"
	 *        annotation="parameter label='Levels' section='Light variation' when='lightVariation:true' min='1' max='16' description='Of brightness, among the lit rooms.'"
	 * @generated
	 */
	public int getLightLevels() {
		return lightLevels;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getLightLevels <em>Light Levels</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newLightLevels the new value of the '<em>Light Levels</em>' attribute.
	 * @see #getLightLevels()
	 * @generated
	 */
	public void setLightLevels(int newLightLevels) {
		int oldLightLevels = lightLevels;
		lightLevels = newLightLevels;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__LIGHT_LEVELS, oldLightLevels, lightLevels));
	}

	/**
	 * Returns the value of the '<em><b>Colour Variation</b></em>' attribute.
	 * The default value is <code>"0.6"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Colour Variation</em>' attribute.
	 * @see #setColourVariation(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_ColourVariation()
	 * @model default="0.6"
	 *        annotation="parameter label='Colour variation' section='Light variation' when='lightVariation:true' min='0' max='1'"
	 * @generated
	 */
	public double getColourVariation() {
		return colourVariation;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getColourVariation <em>Colour Variation</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newColourVariation the new value of the '<em>Colour Variation</em>' attribute.
	 * @see #getColourVariation()
	 * @generated
	 */
	public void setColourVariation(double newColourVariation) {
		double oldColourVariation = colourVariation;
		colourVariation = newColourVariation;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__COLOUR_VARIATION, oldColourVariation, colourVariation));
	}

	/**
	 * Returns the value of the '<em><b>Flicker</b></em>' attribute.
	 * The default value is <code>"0.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Flicker</em>' attribute.
	 * @see #setFlicker(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_Flicker()
	 * @model default="0.0"
	 *        annotation="parameter label='Flicker' section='Light variation' when='lightVariation:true' min='0' max='1' description='The share of the lit rooms that flicker.' keyed='true'"
	 * @generated
	 */
	public double getFlicker() {
		return flicker;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getFlicker <em>Flicker</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFlicker the new value of the '<em>Flicker</em>' attribute.
	 * @see #getFlicker()
	 * @generated
	 */
	public void setFlicker(double newFlicker) {
		double oldFlicker = flicker;
		flicker = newFlicker;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__FLICKER, oldFlicker, flicker));
	}

	/**
	 * Returns the value of the '<em><b>Daylight</b></em>' attribute.
	 * The default value is <code>"0.12"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Daylight</em>' attribute.
	 * @see #setDaylight(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_Daylight()
	 * @model default="0.12"
	 *        annotation="parameter label='Daylight' section='Light variation' when='lightVariation:true' min='0' max='10' description='The brightness of unlit rooms by day.'"
	 * @generated
	 */
	public double getDaylight() {
		return daylight;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getDaylight <em>Daylight</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDaylight the new value of the '<em>Daylight</em>' attribute.
	 * @see #getDaylight()
	 * @generated
	 */
	public void setDaylight(double newDaylight) {
		double oldDaylight = daylight;
		daylight = newDaylight;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__DAYLIGHT, oldDaylight, daylight));
	}

	/**
	 * Returns the value of the '<em><b>Outside Wall</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Outside Wall</em>' attribute.
	 * @see #setOutsideWall(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_OutsideWall()
	 * @model default="true"
	 *        annotation="parameter label='Enabled' section='Outside wall' description='Without it, the facade is all glass.'"
	 * @generated
	 */
	public boolean isOutsideWall() {
		return outsideWall;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#isOutsideWall <em>Outside Wall</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newOutsideWall the new value of the '<em>Outside Wall</em>' attribute.
	 * @see #isOutsideWall()
	 * @generated
	 */
	public void setOutsideWall(boolean newOutsideWall) {
		boolean oldOutsideWall = outsideWall;
		outsideWall = newOutsideWall;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__OUTSIDE_WALL, oldOutsideWall, outsideWall));
	}

	/**
	 * Returns the value of the '<em><b>Facade</b></em>' attribute.
	 * The default value is <code>"brick"</code>.
	 * The literals are from the enumeration {@link org.diorama.model.scene.FacadeKind}.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Facade</em>' attribute.
	 * @see org.diorama.model.scene.FacadeKind
	 * @see #setFacade(FacadeKind)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_Facade()
	 * @model default="brick"
	 *        annotation="parameter label='Style' section='Outside wall' when='outsideWall:true' description='Of the generated textures.'"
	 * @generated
	 */
	public FacadeKind getFacade() {
		return facade;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getFacade <em>Facade</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newFacade the new value of the '<em>Facade</em>' attribute.
	 * @see org.diorama.model.scene.FacadeKind
	 * @see #getFacade()
	 * @generated
	 */
	public void setFacade(FacadeKind newFacade) {
		FacadeKind oldFacade = facade;
		facade = newFacade == null ? FACADE_EDEFAULT : newFacade;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__FACADE, oldFacade, facade));
	}

	/**
	 * Returns the value of the '<em><b>Wall Colour</b></em>' attribute.
	 * The default value is <code>"#ffffff"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wall Colour</em>' attribute.
	 * @see #setWallColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_WallColour()
	 * @model default="#ffffff" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Colour' section='Outside wall' when='outsideWall:true' keyed='true'"
	 * @generated
	 */
	public Rgb getWallColour() {
		return wallColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getWallColour <em>Wall Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWallColour the new value of the '<em>Wall Colour</em>' attribute.
	 * @see #getWallColour()
	 * @generated
	 */
	public void setWallColour(Rgb newWallColour) {
		Rgb oldWallColour = wallColour;
		wallColour = newWallColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__WALL_COLOUR, oldWallColour, wallColour));
	}

	/**
	 * Returns the value of the '<em><b>Wall Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wall Image</em>' attribute.
	 * @see #setWallImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_WallImage()
	 * @model default=""
	 *        annotation="parameter label='Image' section='Outside wall' when='outsideWall:true' extensions='png' description='It is transparent where there is a window.'"
	 * @generated
	 */
	public String getWallImage() {
		return wallImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getWallImage <em>Wall Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWallImage the new value of the '<em>Wall Image</em>' attribute.
	 * @see #getWallImage()
	 * @generated
	 */
	public void setWallImage(String newWallImage) {
		String oldWallImage = wallImage;
		wallImage = newWallImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__WALL_IMAGE, oldWallImage, wallImage));
	}

	/**
	 * Returns the value of the '<em><b>Wall Locked</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wall Locked</em>' attribute.
	 * @see #setWallLocked(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_WallLocked()
	 * @model default="true"
	 *        annotation="parameter label='Lock to rooms' section='Outside wall' when='outsideWall:true' description='The images repeat with the rooms, and not with the mesh\'s UV set.'"
	 * @generated
	 */
	public boolean isWallLocked() {
		return wallLocked;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#isWallLocked <em>Wall Locked</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWallLocked the new value of the '<em>Wall Locked</em>' attribute.
	 * @see #isWallLocked()
	 * @generated
	 */
	public void setWallLocked(boolean newWallLocked) {
		boolean oldWallLocked = wallLocked;
		wallLocked = newWallLocked;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__WALL_LOCKED, oldWallLocked, wallLocked));
	}

	/**
	 * Returns the value of the '<em><b>Wall Scale</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wall Scale</em>' attribute.
	 * @see #setWallScale(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_WallScale()
	 * @model default="1.0"
	 *        annotation="parameter label='Repeats' section='Outside wall' when='outsideWall:true' min='0.001' max='1000'"
	 * @generated
	 */
	public double getWallScale() {
		return wallScale;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getWallScale <em>Wall Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWallScale the new value of the '<em>Wall Scale</em>' attribute.
	 * @see #getWallScale()
	 * @generated
	 */
	public void setWallScale(double newWallScale) {
		double oldWallScale = wallScale;
		wallScale = newWallScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__WALL_SCALE, oldWallScale, wallScale));
	}

	/**
	 * Returns the value of the '<em><b>Wall Normal Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wall Normal Image</em>' attribute.
	 * @see #setWallNormalImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_WallNormalImage()
	 * @model default=""
	 *        annotation="parameter label='Normal map' section='Outside wall' when='outsideWall:true' extensions='png jpg jpeg webp tga dds'"
	 * @generated
	 */
	public String getWallNormalImage() {
		return wallNormalImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getWallNormalImage <em>Wall Normal Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWallNormalImage the new value of the '<em>Wall Normal Image</em>' attribute.
	 * @see #getWallNormalImage()
	 * @generated
	 */
	public void setWallNormalImage(String newWallNormalImage) {
		String oldWallNormalImage = wallNormalImage;
		wallNormalImage = newWallNormalImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__WALL_NORMAL_IMAGE, oldWallNormalImage, wallNormalImage));
	}

	/**
	 * Returns the value of the '<em><b>Detail Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Detail Image</em>' attribute.
	 * @see #setDetailImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_DetailImage()
	 * @model default=""
	 *        annotation="parameter label='Detail normal' section='Outside wall' when='outsideWall:true' extensions='png jpg jpeg webp tga dds'"
	 * @generated
	 */
	public String getDetailImage() {
		return detailImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getDetailImage <em>Detail Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDetailImage the new value of the '<em>Detail Image</em>' attribute.
	 * @see #getDetailImage()
	 * @generated
	 */
	public void setDetailImage(String newDetailImage) {
		String oldDetailImage = detailImage;
		detailImage = newDetailImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__DETAIL_IMAGE, oldDetailImage, detailImage));
	}

	/**
	 * Returns the value of the '<em><b>Detail Scale</b></em>' attribute.
	 * The default value is <code>"3.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Detail Scale</em>' attribute.
	 * @see #setDetailScale(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_DetailScale()
	 * @model default="3.0"
	 *        annotation="parameter label='Detail repeats' section='Outside wall' when='outsideWall:true' min='0.001' max='1000'"
	 * @generated
	 */
	public double getDetailScale() {
		return detailScale;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getDetailScale <em>Detail Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDetailScale the new value of the '<em>Detail Scale</em>' attribute.
	 * @see #getDetailScale()
	 * @generated
	 */
	public void setDetailScale(double newDetailScale) {
		double oldDetailScale = detailScale;
		detailScale = newDetailScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__DETAIL_SCALE, oldDetailScale, detailScale));
	}

	/**
	 * Returns the value of the '<em><b>Detail Depth</b></em>' attribute.
	 * The default value is <code>"0.4"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Detail Depth</em>' attribute.
	 * @see #setDetailDepth(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_DetailDepth()
	 * @model default="0.4"
	 *        annotation="parameter label='Detail depth' section='Outside wall' when='outsideWall:true' min='0' max='10'"
	 * @generated
	 */
	public double getDetailDepth() {
		return detailDepth;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getDetailDepth <em>Detail Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newDetailDepth the new value of the '<em>Detail Depth</em>' attribute.
	 * @see #getDetailDepth()
	 * @generated
	 */
	public void setDetailDepth(double newDetailDepth) {
		double oldDetailDepth = detailDepth;
		detailDepth = newDetailDepth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__DETAIL_DEPTH, oldDetailDepth, detailDepth));
	}

	/**
	 * Returns the value of the '<em><b>Wall Roughness</b></em>' attribute.
	 * The default value is <code>"0.85"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wall Roughness</em>' attribute.
	 * @see #setWallRoughness(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_WallRoughness()
	 * @model default="0.85"
	 *        annotation="parameter label='Roughness' section='Outside wall' when='outsideWall:true' min='0' max='1' keyed='true'"
	 * @generated
	 */
	public double getWallRoughness() {
		return wallRoughness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getWallRoughness <em>Wall Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWallRoughness the new value of the '<em>Wall Roughness</em>' attribute.
	 * @see #getWallRoughness()
	 * @generated
	 */
	public void setWallRoughness(double newWallRoughness) {
		double oldWallRoughness = wallRoughness;
		wallRoughness = newWallRoughness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__WALL_ROUGHNESS, oldWallRoughness, wallRoughness));
	}

	/**
	 * Returns the value of the '<em><b>Wall Emissive Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wall Emissive Image</em>' attribute.
	 * @see #setWallEmissiveImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_WallEmissiveImage()
	 * @model default=""
	 *        annotation="parameter label='Emissive' section='Outside wall' when='outsideWall:true' extensions='png jpg jpeg webp tga dds'"
	 * @generated
	 */
	public String getWallEmissiveImage() {
		return wallEmissiveImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getWallEmissiveImage <em>Wall Emissive Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWallEmissiveImage the new value of the '<em>Wall Emissive Image</em>' attribute.
	 * @see #getWallEmissiveImage()
	 * @generated
	 */
	public void setWallEmissiveImage(String newWallEmissiveImage) {
		String oldWallEmissiveImage = wallEmissiveImage;
		wallEmissiveImage = newWallEmissiveImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__WALL_EMISSIVE_IMAGE, oldWallEmissiveImage, wallEmissiveImage));
	}

	/**
	 * Returns the value of the '<em><b>Wall Emission</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Wall Emission</em>' attribute.
	 * @see #setWallEmission(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_WallEmission()
	 * @model default="1.0"
	 *        annotation="parameter label='Emissive strength' section='Outside wall' when='outsideWall:true' min='0' max='1000' keyed='true'"
	 * @generated
	 */
	public double getWallEmission() {
		return wallEmission;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getWallEmission <em>Wall Emission</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWallEmission the new value of the '<em>Wall Emission</em>' attribute.
	 * @see #getWallEmission()
	 * @generated
	 */
	public void setWallEmission(double newWallEmission) {
		double oldWallEmission = wallEmission;
		wallEmission = newWallEmission;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__WALL_EMISSION, oldWallEmission, wallEmission));
	}

	/**
	 * Returns the value of the '<em><b>Specular Map</b></em>' attribute.
	 * The default value is <code>"true"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Specular Map</em>' attribute.
	 * @see #setSpecularMap(boolean)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_SpecularMap()
	 * @model default="true"
	 *        annotation="parameter label='Specular texture' section='Outside wall' when='outsideWall:true'"
	 * @generated
	 */
	public boolean isSpecularMap() {
		return specularMap;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#isSpecularMap <em>Specular Map</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpecularMap the new value of the '<em>Specular Map</em>' attribute.
	 * @see #isSpecularMap()
	 * @generated
	 */
	public void setSpecularMap(boolean newSpecularMap) {
		boolean oldSpecularMap = specularMap;
		specularMap = newSpecularMap;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__SPECULAR_MAP, oldSpecularMap, specularMap));
	}

	/**
	 * Returns the value of the '<em><b>Specular Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Specular Image</em>' attribute.
	 * @see #setSpecularImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_SpecularImage()
	 * @model default=""
	 *        annotation="parameter label='Specular image' section='Outside wall' when='specularMap:true' extensions='png jpg jpeg webp tga dds' description='Its red multiplies the reflectance.'"
	 * @generated
	 */
	public String getSpecularImage() {
		return specularImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getSpecularImage <em>Specular Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpecularImage the new value of the '<em>Specular Image</em>' attribute.
	 * @see #getSpecularImage()
	 * @generated
	 */
	public void setSpecularImage(String newSpecularImage) {
		String oldSpecularImage = specularImage;
		specularImage = newSpecularImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__SPECULAR_IMAGE, oldSpecularImage, specularImage));
	}

	/**
	 * Returns the value of the '<em><b>Specular Multiplier</b></em>' attribute.
	 * The default value is <code>"1.0"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Specular Multiplier</em>' attribute.
	 * @see #setSpecularMultiplier(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_SpecularMultiplier()
	 * @model default="1.0"
	 *        annotation="parameter label='Specular multiplier' section='Outside wall' when='outsideWall:true' min='0' max='25' keyed='true'"
	 * @generated
	 */
	public double getSpecularMultiplier() {
		return specularMultiplier;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getSpecularMultiplier <em>Specular Multiplier</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newSpecularMultiplier the new value of the '<em>Specular Multiplier</em>' attribute.
	 * @see #getSpecularMultiplier()
	 * @generated
	 */
	public void setSpecularMultiplier(double newSpecularMultiplier) {
		double oldSpecularMultiplier = specularMultiplier;
		specularMultiplier = newSpecularMultiplier;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__SPECULAR_MULTIPLIER, oldSpecularMultiplier, specularMultiplier));
	}

	/**
	 * Returns the value of the '<em><b>Roof Colour</b></em>' attribute.
	 * The default value is <code>"#55565a"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Roof Colour</em>' attribute.
	 * @see #setRoofColour(Rgb)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_RoofColour()
	 * @model default="#55565a" dataType="org.diorama.model.scene.Rgb"
	 *        annotation="parameter label='Roof' section='Outside wall'"
	 * @generated
	 */
	public Rgb getRoofColour() {
		return roofColour;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getRoofColour <em>Roof Colour</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newRoofColour the new value of the '<em>Roof Colour</em>' attribute.
	 * @see #getRoofColour()
	 * @generated
	 */
	public void setRoofColour(Rgb newRoofColour) {
		Rgb oldRoofColour = roofColour;
		roofColour = newRoofColour;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__ROOF_COLOUR, oldRoofColour, roofColour));
	}

	/**
	 * Returns the value of the '<em><b>Window Roughness</b></em>' attribute.
	 * The default value is <code>"0.08"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Window Roughness</em>' attribute.
	 * @see #setWindowRoughness(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_WindowRoughness()
	 * @model default="0.08"
	 *        annotation="parameter label='Roughness' section='Glass' min='0' max='1' keyed='true'"
	 * @generated
	 */
	public double getWindowRoughness() {
		return windowRoughness;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getWindowRoughness <em>Window Roughness</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newWindowRoughness the new value of the '<em>Window Roughness</em>' attribute.
	 * @see #getWindowRoughness()
	 * @generated
	 */
	public void setWindowRoughness(double newWindowRoughness) {
		double oldWindowRoughness = windowRoughness;
		windowRoughness = newWindowRoughness;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__WINDOW_ROUGHNESS, oldWindowRoughness, windowRoughness));
	}

	/**
	 * Returns the value of the '<em><b>Glass Diffuse</b></em>' attribute.
	 * The default value is <code>"0.03"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Glass Diffuse</em>' attribute.
	 * @see #setGlassDiffuse(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_GlassDiffuse()
	 * @model default="0.03"
	 *        annotation="parameter label='Diffuse' section='Glass' min='0' max='1' description='How much the glass takes the scene\'s light, as dust does.' keyed='true'"
	 * @generated
	 */
	public double getGlassDiffuse() {
		return glassDiffuse;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getGlassDiffuse <em>Glass Diffuse</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGlassDiffuse the new value of the '<em>Glass Diffuse</em>' attribute.
	 * @see #getGlassDiffuse()
	 * @generated
	 */
	public void setGlassDiffuse(double newGlassDiffuse) {
		double oldGlassDiffuse = glassDiffuse;
		glassDiffuse = newGlassDiffuse;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__GLASS_DIFFUSE, oldGlassDiffuse, glassDiffuse));
	}

	/**
	 * Returns the value of the '<em><b>Glass Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Glass Image</em>' attribute.
	 * @see #setGlassImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_GlassImage()
	 * @model default=""
	 *        annotation="parameter label='Normal map' section='Glass' extensions='png jpg jpeg webp tga dds'"
	 * @generated
	 */
	public String getGlassImage() {
		return glassImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getGlassImage <em>Glass Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGlassImage the new value of the '<em>Glass Image</em>' attribute.
	 * @see #getGlassImage()
	 * @generated
	 */
	public void setGlassImage(String newGlassImage) {
		String oldGlassImage = glassImage;
		glassImage = newGlassImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__GLASS_IMAGE, oldGlassImage, glassImage));
	}

	/**
	 * Returns the value of the '<em><b>Glass Scale</b></em>' attribute.
	 * The default value is <code>"0.25"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Glass Scale</em>' attribute.
	 * @see #setGlassScale(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_GlassScale()
	 * @model default="0.25"
	 *        annotation="parameter label='Normal repeats' section='Glass' min='0.001' max='1000'"
	 * @generated
	 */
	public double getGlassScale() {
		return glassScale;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getGlassScale <em>Glass Scale</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGlassScale the new value of the '<em>Glass Scale</em>' attribute.
	 * @see #getGlassScale()
	 * @generated
	 */
	public void setGlassScale(double newGlassScale) {
		double oldGlassScale = glassScale;
		glassScale = newGlassScale;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__GLASS_SCALE, oldGlassScale, glassScale));
	}

	/**
	 * Returns the value of the '<em><b>Glass Depth</b></em>' attribute.
	 * The default value is <code>"0.05"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Glass Depth</em>' attribute.
	 * @see #setGlassDepth(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_GlassDepth()
	 * @model default="0.05"
	 *        annotation="parameter label='Normal depth' section='Glass' min='0' max='10' description='It makes reflections wobble.'"
	 * @generated
	 */
	public double getGlassDepth() {
		return glassDepth;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getGlassDepth <em>Glass Depth</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newGlassDepth the new value of the '<em>Glass Depth</em>' attribute.
	 * @see #getGlassDepth()
	 * @generated
	 */
	public void setGlassDepth(double newGlassDepth) {
		double oldGlassDepth = glassDepth;
		glassDepth = newGlassDepth;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__GLASS_DEPTH, oldGlassDepth, glassDepth));
	}

	/**
	 * Returns the value of the '<em><b>Reflection</b></em>' attribute.
	 * The default value is <code>"0.12"</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Reflection</em>' attribute.
	 * @see #setReflection(double)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_Reflection()
	 * @model default="0.12"
	 *        annotation="parameter label='Reflection' section='Glass' min='0' max='1' keyed='true'"
	 * @generated
	 */
	public double getReflection() {
		return reflection;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getReflection <em>Reflection</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newReflection the new value of the '<em>Reflection</em>' attribute.
	 * @see #getReflection()
	 * @generated
	 */
	public void setReflection(double newReflection) {
		double oldReflection = reflection;
		reflection = newReflection;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__REFLECTION, oldReflection, reflection));
	}

	/**
	 * Returns the value of the '<em><b>Reflection Image</b></em>' attribute.
	 * The default value is <code>""</code>.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @return the value of the '<em>Reflection Image</em>' attribute.
	 * @see #setReflectionImage(String)
	 * @see org.diorama.model.scene.ScenePackage#getInteriorMaterial_ReflectionImage()
	 * @model default=""
	 *        annotation="parameter label='Cubemap' section='Glass' extensions='png jpg jpeg webp tga dds' description='Six faces in a row, in the order +X -X +Y -Y +Z -Z. With none, the scene\'s environment is mirrored.'"
	 * @generated
	 */
	public String getReflectionImage() {
		return reflectionImage;
	}

	/**
	 * Sets the value of the '{@link org.diorama.model.scene.InteriorMaterial#getReflectionImage <em>Reflection Image</em>}' attribute.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param newReflectionImage the new value of the '<em>Reflection Image</em>' attribute.
	 * @see #getReflectionImage()
	 * @generated
	 */
	public void setReflectionImage(String newReflectionImage) {
		String oldReflectionImage = reflectionImage;
		reflectionImage = newReflectionImage;
		if (eNotificationRequired())
			eNotify(new ENotificationImpl(this, Notification.SET, ScenePackage.INTERIOR_MATERIAL__REFLECTION_IMAGE, oldReflectionImage, reflectionImage));
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public Object eGet(int featureID, boolean resolve, boolean coreType) {
		switch (featureID) {
			case ScenePackage.INTERIOR_MATERIAL__ROOM_SIZE:
				return getRoomSize();
			case ScenePackage.INTERIOR_MATERIAL__ROOMS_FIT:
				return isRoomsFit();
			case ScenePackage.INTERIOR_MATERIAL__ROOMS_KEEP_SIZE:
				return isRoomsKeepSize();
			case ScenePackage.INTERIOR_MATERIAL__ROOM_SEED:
				return getRoomSeed();
			case ScenePackage.INTERIOR_MATERIAL__INTERIOR:
				return isInterior();
			case ScenePackage.INTERIOR_MATERIAL__ROOMS:
				return getRooms();
			case ScenePackage.INTERIOR_MATERIAL__CORNER_SHADE:
				return getCornerShade();
			case ScenePackage.INTERIOR_MATERIAL__CEILING_IMAGE:
				return getCeilingImage();
			case ScenePackage.INTERIOR_MATERIAL__CEILING_SCALE:
				return getCeilingScale();
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_IMAGE:
				return getFloorImage();
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_SCALE:
				return getFloorScale();
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_FRAMES:
				return getFloorFrames();
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_FRAME_RATE:
				return getFloorFrameRate();
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_SCROLL_ACROSS:
				return getFloorScrollAcross();
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_SCROLL_DOWN:
				return getFloorScrollDown();
			case ScenePackage.INTERIOR_MATERIAL__BACK_IMAGE:
				return getBackImage();
			case ScenePackage.INTERIOR_MATERIAL__BACK_SCALE:
				return getBackScale();
			case ScenePackage.INTERIOR_MATERIAL__BACK_ATLAS:
				return isBackAtlas();
			case ScenePackage.INTERIOR_MATERIAL__BACK_COLUMNS:
				return getBackColumns();
			case ScenePackage.INTERIOR_MATERIAL__BACK_ROWS:
				return getBackRows();
			case ScenePackage.INTERIOR_MATERIAL__BACK_PADDING:
				return getBackPadding();
			case ScenePackage.INTERIOR_MATERIAL__BACK_FRAME_RATE:
				return getBackFrameRate();
			case ScenePackage.INTERIOR_MATERIAL__BACK_SCROLL_ACROSS:
				return getBackScrollAcross();
			case ScenePackage.INTERIOR_MATERIAL__BACK_SCROLL_DOWN:
				return getBackScrollDown();
			case ScenePackage.INTERIOR_MATERIAL__SIDE_IMAGE:
				return getSideImage();
			case ScenePackage.INTERIOR_MATERIAL__SIDE_SCALE:
				return getSideScale();
			case ScenePackage.INTERIOR_MATERIAL__SIDE_ATLAS:
				return isSideAtlas();
			case ScenePackage.INTERIOR_MATERIAL__SIDE_COLUMNS:
				return getSideColumns();
			case ScenePackage.INTERIOR_MATERIAL__SIDE_ROWS:
				return getSideRows();
			case ScenePackage.INTERIOR_MATERIAL__SIDE_PADDING:
				return getSidePadding();
			case ScenePackage.INTERIOR_MATERIAL__SIDE_FRAME_RATE:
				return getSideFrameRate();
			case ScenePackage.INTERIOR_MATERIAL__SIDE_SCROLL_ACROSS:
				return getSideScrollAcross();
			case ScenePackage.INTERIOR_MATERIAL__SIDE_SCROLL_DOWN:
				return getSideScrollDown();
			case ScenePackage.INTERIOR_MATERIAL__VARIATION_IMAGE:
				return getVariationImage();
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE:
				return isFurniture();
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_IMAGE:
				return getFurnitureImage();
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_COLUMNS:
				return getFurnitureColumns();
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_ROWS:
				return getFurnitureRows();
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_DEPTH:
				return getFurnitureDepth();
			case ScenePackage.INTERIOR_MATERIAL__BLINDS:
				return getBlinds();
			case ScenePackage.INTERIOR_MATERIAL__BLIND_COLOUR:
				return getBlindColour();
			case ScenePackage.INTERIOR_MATERIAL__ROOM_LIGHT_DIRECTION:
				return getRoomLightDirection();
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_MULTIPLIER:
				return getLightMultiplier();
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_ADDITION:
				return getLightAddition();
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_MINIMUM:
				return getLightMinimum();
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_MAXIMUM:
				return getLightMaximum();
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_COLOUR:
				return getLightColour();
			case ScenePackage.INTERIOR_MATERIAL__ROOM_BRIGHTNESS:
				return getRoomBrightness();
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_VARIATION:
				return isLightVariation();
			case ScenePackage.INTERIOR_MATERIAL__LIT_BY_DAY:
				return getLitByDay();
			case ScenePackage.INTERIOR_MATERIAL__LIT_AT_NIGHT:
				return getLitAtNight();
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_IMAGE:
				return getLightImage();
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_IMAGE_SCALE:
				return getLightImageScale();
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_LEVELS:
				return getLightLevels();
			case ScenePackage.INTERIOR_MATERIAL__COLOUR_VARIATION:
				return getColourVariation();
			case ScenePackage.INTERIOR_MATERIAL__FLICKER:
				return getFlicker();
			case ScenePackage.INTERIOR_MATERIAL__DAYLIGHT:
				return getDaylight();
			case ScenePackage.INTERIOR_MATERIAL__OUTSIDE_WALL:
				return isOutsideWall();
			case ScenePackage.INTERIOR_MATERIAL__FACADE:
				return getFacade();
			case ScenePackage.INTERIOR_MATERIAL__WALL_COLOUR:
				return getWallColour();
			case ScenePackage.INTERIOR_MATERIAL__WALL_IMAGE:
				return getWallImage();
			case ScenePackage.INTERIOR_MATERIAL__WALL_LOCKED:
				return isWallLocked();
			case ScenePackage.INTERIOR_MATERIAL__WALL_SCALE:
				return getWallScale();
			case ScenePackage.INTERIOR_MATERIAL__WALL_NORMAL_IMAGE:
				return getWallNormalImage();
			case ScenePackage.INTERIOR_MATERIAL__DETAIL_IMAGE:
				return getDetailImage();
			case ScenePackage.INTERIOR_MATERIAL__DETAIL_SCALE:
				return getDetailScale();
			case ScenePackage.INTERIOR_MATERIAL__DETAIL_DEPTH:
				return getDetailDepth();
			case ScenePackage.INTERIOR_MATERIAL__WALL_ROUGHNESS:
				return getWallRoughness();
			case ScenePackage.INTERIOR_MATERIAL__WALL_EMISSIVE_IMAGE:
				return getWallEmissiveImage();
			case ScenePackage.INTERIOR_MATERIAL__WALL_EMISSION:
				return getWallEmission();
			case ScenePackage.INTERIOR_MATERIAL__SPECULAR_MAP:
				return isSpecularMap();
			case ScenePackage.INTERIOR_MATERIAL__SPECULAR_IMAGE:
				return getSpecularImage();
			case ScenePackage.INTERIOR_MATERIAL__SPECULAR_MULTIPLIER:
				return getSpecularMultiplier();
			case ScenePackage.INTERIOR_MATERIAL__ROOF_COLOUR:
				return getRoofColour();
			case ScenePackage.INTERIOR_MATERIAL__WINDOW_ROUGHNESS:
				return getWindowRoughness();
			case ScenePackage.INTERIOR_MATERIAL__GLASS_DIFFUSE:
				return getGlassDiffuse();
			case ScenePackage.INTERIOR_MATERIAL__GLASS_IMAGE:
				return getGlassImage();
			case ScenePackage.INTERIOR_MATERIAL__GLASS_SCALE:
				return getGlassScale();
			case ScenePackage.INTERIOR_MATERIAL__GLASS_DEPTH:
				return getGlassDepth();
			case ScenePackage.INTERIOR_MATERIAL__REFLECTION:
				return getReflection();
			case ScenePackage.INTERIOR_MATERIAL__REFLECTION_IMAGE:
				return getReflectionImage();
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
			case ScenePackage.INTERIOR_MATERIAL__ROOM_SIZE:
				setRoomSize((Vec3)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__ROOMS_FIT:
				setRoomsFit((Boolean)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__ROOMS_KEEP_SIZE:
				setRoomsKeepSize((Boolean)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__ROOM_SEED:
				setRoomSeed((Integer)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__INTERIOR:
				setInterior((Boolean)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__ROOMS:
				setRooms((RoomKind)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__CORNER_SHADE:
				setCornerShade((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__CEILING_IMAGE:
				setCeilingImage((String)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__CEILING_SCALE:
				setCeilingScale((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_IMAGE:
				setFloorImage((String)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_SCALE:
				setFloorScale((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_FRAMES:
				setFloorFrames((Integer)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_FRAME_RATE:
				setFloorFrameRate((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_SCROLL_ACROSS:
				setFloorScrollAcross((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_SCROLL_DOWN:
				setFloorScrollDown((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_IMAGE:
				setBackImage((String)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_SCALE:
				setBackScale((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_ATLAS:
				setBackAtlas((Boolean)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_COLUMNS:
				setBackColumns((Integer)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_ROWS:
				setBackRows((Integer)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_PADDING:
				setBackPadding((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_FRAME_RATE:
				setBackFrameRate((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_SCROLL_ACROSS:
				setBackScrollAcross((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_SCROLL_DOWN:
				setBackScrollDown((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_IMAGE:
				setSideImage((String)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_SCALE:
				setSideScale((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_ATLAS:
				setSideAtlas((Boolean)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_COLUMNS:
				setSideColumns((Integer)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_ROWS:
				setSideRows((Integer)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_PADDING:
				setSidePadding((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_FRAME_RATE:
				setSideFrameRate((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_SCROLL_ACROSS:
				setSideScrollAcross((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_SCROLL_DOWN:
				setSideScrollDown((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__VARIATION_IMAGE:
				setVariationImage((String)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE:
				setFurniture((Boolean)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_IMAGE:
				setFurnitureImage((String)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_COLUMNS:
				setFurnitureColumns((Integer)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_ROWS:
				setFurnitureRows((Integer)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_DEPTH:
				setFurnitureDepth((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BLINDS:
				setBlinds((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BLIND_COLOUR:
				setBlindColour((Rgb)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__ROOM_LIGHT_DIRECTION:
				setRoomLightDirection((Vec3)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_MULTIPLIER:
				setLightMultiplier((Rgb)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_ADDITION:
				setLightAddition((Rgb)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_MINIMUM:
				setLightMinimum((Rgb)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_MAXIMUM:
				setLightMaximum((Rgb)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_COLOUR:
				setLightColour((Rgb)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__ROOM_BRIGHTNESS:
				setRoomBrightness((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_VARIATION:
				setLightVariation((Boolean)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIT_BY_DAY:
				setLitByDay((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIT_AT_NIGHT:
				setLitAtNight((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_IMAGE:
				setLightImage((String)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_IMAGE_SCALE:
				setLightImageScale((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_LEVELS:
				setLightLevels((Integer)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__COLOUR_VARIATION:
				setColourVariation((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FLICKER:
				setFlicker((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__DAYLIGHT:
				setDaylight((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__OUTSIDE_WALL:
				setOutsideWall((Boolean)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FACADE:
				setFacade((FacadeKind)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_COLOUR:
				setWallColour((Rgb)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_IMAGE:
				setWallImage((String)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_LOCKED:
				setWallLocked((Boolean)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_SCALE:
				setWallScale((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_NORMAL_IMAGE:
				setWallNormalImage((String)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__DETAIL_IMAGE:
				setDetailImage((String)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__DETAIL_SCALE:
				setDetailScale((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__DETAIL_DEPTH:
				setDetailDepth((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_ROUGHNESS:
				setWallRoughness((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_EMISSIVE_IMAGE:
				setWallEmissiveImage((String)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_EMISSION:
				setWallEmission((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SPECULAR_MAP:
				setSpecularMap((Boolean)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SPECULAR_IMAGE:
				setSpecularImage((String)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SPECULAR_MULTIPLIER:
				setSpecularMultiplier((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__ROOF_COLOUR:
				setRoofColour((Rgb)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WINDOW_ROUGHNESS:
				setWindowRoughness((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__GLASS_DIFFUSE:
				setGlassDiffuse((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__GLASS_IMAGE:
				setGlassImage((String)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__GLASS_SCALE:
				setGlassScale((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__GLASS_DEPTH:
				setGlassDepth((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__REFLECTION:
				setReflection((Double)newValue);
				return;
			case ScenePackage.INTERIOR_MATERIAL__REFLECTION_IMAGE:
				setReflectionImage((String)newValue);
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
			case ScenePackage.INTERIOR_MATERIAL__ROOM_SIZE:
				setRoomSize(ROOM_SIZE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__ROOMS_FIT:
				setRoomsFit(ROOMS_FIT_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__ROOMS_KEEP_SIZE:
				setRoomsKeepSize(ROOMS_KEEP_SIZE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__ROOM_SEED:
				setRoomSeed(ROOM_SEED_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__INTERIOR:
				setInterior(INTERIOR_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__ROOMS:
				setRooms(ROOMS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__CORNER_SHADE:
				setCornerShade(CORNER_SHADE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__CEILING_IMAGE:
				setCeilingImage(CEILING_IMAGE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__CEILING_SCALE:
				setCeilingScale(CEILING_SCALE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_IMAGE:
				setFloorImage(FLOOR_IMAGE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_SCALE:
				setFloorScale(FLOOR_SCALE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_FRAMES:
				setFloorFrames(FLOOR_FRAMES_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_FRAME_RATE:
				setFloorFrameRate(FLOOR_FRAME_RATE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_SCROLL_ACROSS:
				setFloorScrollAcross(FLOOR_SCROLL_ACROSS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_SCROLL_DOWN:
				setFloorScrollDown(FLOOR_SCROLL_DOWN_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_IMAGE:
				setBackImage(BACK_IMAGE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_SCALE:
				setBackScale(BACK_SCALE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_ATLAS:
				setBackAtlas(BACK_ATLAS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_COLUMNS:
				setBackColumns(BACK_COLUMNS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_ROWS:
				setBackRows(BACK_ROWS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_PADDING:
				setBackPadding(BACK_PADDING_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_FRAME_RATE:
				setBackFrameRate(BACK_FRAME_RATE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_SCROLL_ACROSS:
				setBackScrollAcross(BACK_SCROLL_ACROSS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BACK_SCROLL_DOWN:
				setBackScrollDown(BACK_SCROLL_DOWN_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_IMAGE:
				setSideImage(SIDE_IMAGE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_SCALE:
				setSideScale(SIDE_SCALE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_ATLAS:
				setSideAtlas(SIDE_ATLAS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_COLUMNS:
				setSideColumns(SIDE_COLUMNS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_ROWS:
				setSideRows(SIDE_ROWS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_PADDING:
				setSidePadding(SIDE_PADDING_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_FRAME_RATE:
				setSideFrameRate(SIDE_FRAME_RATE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_SCROLL_ACROSS:
				setSideScrollAcross(SIDE_SCROLL_ACROSS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_SCROLL_DOWN:
				setSideScrollDown(SIDE_SCROLL_DOWN_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__VARIATION_IMAGE:
				setVariationImage(VARIATION_IMAGE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE:
				setFurniture(FURNITURE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_IMAGE:
				setFurnitureImage(FURNITURE_IMAGE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_COLUMNS:
				setFurnitureColumns(FURNITURE_COLUMNS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_ROWS:
				setFurnitureRows(FURNITURE_ROWS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_DEPTH:
				setFurnitureDepth(FURNITURE_DEPTH_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BLINDS:
				setBlinds(BLINDS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__BLIND_COLOUR:
				setBlindColour(BLIND_COLOUR_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__ROOM_LIGHT_DIRECTION:
				setRoomLightDirection(ROOM_LIGHT_DIRECTION_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_MULTIPLIER:
				setLightMultiplier(LIGHT_MULTIPLIER_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_ADDITION:
				setLightAddition(LIGHT_ADDITION_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_MINIMUM:
				setLightMinimum(LIGHT_MINIMUM_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_MAXIMUM:
				setLightMaximum(LIGHT_MAXIMUM_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_COLOUR:
				setLightColour(LIGHT_COLOUR_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__ROOM_BRIGHTNESS:
				setRoomBrightness(ROOM_BRIGHTNESS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_VARIATION:
				setLightVariation(LIGHT_VARIATION_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIT_BY_DAY:
				setLitByDay(LIT_BY_DAY_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIT_AT_NIGHT:
				setLitAtNight(LIT_AT_NIGHT_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_IMAGE:
				setLightImage(LIGHT_IMAGE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_IMAGE_SCALE:
				setLightImageScale(LIGHT_IMAGE_SCALE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_LEVELS:
				setLightLevels(LIGHT_LEVELS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__COLOUR_VARIATION:
				setColourVariation(COLOUR_VARIATION_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FLICKER:
				setFlicker(FLICKER_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__DAYLIGHT:
				setDaylight(DAYLIGHT_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__OUTSIDE_WALL:
				setOutsideWall(OUTSIDE_WALL_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__FACADE:
				setFacade(FACADE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_COLOUR:
				setWallColour(WALL_COLOUR_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_IMAGE:
				setWallImage(WALL_IMAGE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_LOCKED:
				setWallLocked(WALL_LOCKED_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_SCALE:
				setWallScale(WALL_SCALE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_NORMAL_IMAGE:
				setWallNormalImage(WALL_NORMAL_IMAGE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__DETAIL_IMAGE:
				setDetailImage(DETAIL_IMAGE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__DETAIL_SCALE:
				setDetailScale(DETAIL_SCALE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__DETAIL_DEPTH:
				setDetailDepth(DETAIL_DEPTH_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_ROUGHNESS:
				setWallRoughness(WALL_ROUGHNESS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_EMISSIVE_IMAGE:
				setWallEmissiveImage(WALL_EMISSIVE_IMAGE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WALL_EMISSION:
				setWallEmission(WALL_EMISSION_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SPECULAR_MAP:
				setSpecularMap(SPECULAR_MAP_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SPECULAR_IMAGE:
				setSpecularImage(SPECULAR_IMAGE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__SPECULAR_MULTIPLIER:
				setSpecularMultiplier(SPECULAR_MULTIPLIER_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__ROOF_COLOUR:
				setRoofColour(ROOF_COLOUR_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__WINDOW_ROUGHNESS:
				setWindowRoughness(WINDOW_ROUGHNESS_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__GLASS_DIFFUSE:
				setGlassDiffuse(GLASS_DIFFUSE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__GLASS_IMAGE:
				setGlassImage(GLASS_IMAGE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__GLASS_SCALE:
				setGlassScale(GLASS_SCALE_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__GLASS_DEPTH:
				setGlassDepth(GLASS_DEPTH_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__REFLECTION:
				setReflection(REFLECTION_EDEFAULT);
				return;
			case ScenePackage.INTERIOR_MATERIAL__REFLECTION_IMAGE:
				setReflectionImage(REFLECTION_IMAGE_EDEFAULT);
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
			case ScenePackage.INTERIOR_MATERIAL__ROOM_SIZE:
				return ROOM_SIZE_EDEFAULT == null ? roomSize != null : !ROOM_SIZE_EDEFAULT.equals(roomSize);
			case ScenePackage.INTERIOR_MATERIAL__ROOMS_FIT:
				return roomsFit != ROOMS_FIT_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__ROOMS_KEEP_SIZE:
				return roomsKeepSize != ROOMS_KEEP_SIZE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__ROOM_SEED:
				return roomSeed != ROOM_SEED_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__INTERIOR:
				return interior != INTERIOR_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__ROOMS:
				return rooms != ROOMS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__CORNER_SHADE:
				return cornerShade != CORNER_SHADE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__CEILING_IMAGE:
				return CEILING_IMAGE_EDEFAULT == null ? ceilingImage != null : !CEILING_IMAGE_EDEFAULT.equals(ceilingImage);
			case ScenePackage.INTERIOR_MATERIAL__CEILING_SCALE:
				return ceilingScale != CEILING_SCALE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_IMAGE:
				return FLOOR_IMAGE_EDEFAULT == null ? floorImage != null : !FLOOR_IMAGE_EDEFAULT.equals(floorImage);
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_SCALE:
				return floorScale != FLOOR_SCALE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_FRAMES:
				return floorFrames != FLOOR_FRAMES_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_FRAME_RATE:
				return floorFrameRate != FLOOR_FRAME_RATE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_SCROLL_ACROSS:
				return floorScrollAcross != FLOOR_SCROLL_ACROSS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__FLOOR_SCROLL_DOWN:
				return floorScrollDown != FLOOR_SCROLL_DOWN_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__BACK_IMAGE:
				return BACK_IMAGE_EDEFAULT == null ? backImage != null : !BACK_IMAGE_EDEFAULT.equals(backImage);
			case ScenePackage.INTERIOR_MATERIAL__BACK_SCALE:
				return backScale != BACK_SCALE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__BACK_ATLAS:
				return backAtlas != BACK_ATLAS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__BACK_COLUMNS:
				return backColumns != BACK_COLUMNS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__BACK_ROWS:
				return backRows != BACK_ROWS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__BACK_PADDING:
				return backPadding != BACK_PADDING_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__BACK_FRAME_RATE:
				return backFrameRate != BACK_FRAME_RATE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__BACK_SCROLL_ACROSS:
				return backScrollAcross != BACK_SCROLL_ACROSS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__BACK_SCROLL_DOWN:
				return backScrollDown != BACK_SCROLL_DOWN_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_IMAGE:
				return SIDE_IMAGE_EDEFAULT == null ? sideImage != null : !SIDE_IMAGE_EDEFAULT.equals(sideImage);
			case ScenePackage.INTERIOR_MATERIAL__SIDE_SCALE:
				return sideScale != SIDE_SCALE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_ATLAS:
				return sideAtlas != SIDE_ATLAS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_COLUMNS:
				return sideColumns != SIDE_COLUMNS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_ROWS:
				return sideRows != SIDE_ROWS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_PADDING:
				return sidePadding != SIDE_PADDING_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_FRAME_RATE:
				return sideFrameRate != SIDE_FRAME_RATE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_SCROLL_ACROSS:
				return sideScrollAcross != SIDE_SCROLL_ACROSS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__SIDE_SCROLL_DOWN:
				return sideScrollDown != SIDE_SCROLL_DOWN_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__VARIATION_IMAGE:
				return VARIATION_IMAGE_EDEFAULT == null ? variationImage != null : !VARIATION_IMAGE_EDEFAULT.equals(variationImage);
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE:
				return furniture != FURNITURE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_IMAGE:
				return FURNITURE_IMAGE_EDEFAULT == null ? furnitureImage != null : !FURNITURE_IMAGE_EDEFAULT.equals(furnitureImage);
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_COLUMNS:
				return furnitureColumns != FURNITURE_COLUMNS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_ROWS:
				return furnitureRows != FURNITURE_ROWS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__FURNITURE_DEPTH:
				return furnitureDepth != FURNITURE_DEPTH_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__BLINDS:
				return blinds != BLINDS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__BLIND_COLOUR:
				return BLIND_COLOUR_EDEFAULT == null ? blindColour != null : !BLIND_COLOUR_EDEFAULT.equals(blindColour);
			case ScenePackage.INTERIOR_MATERIAL__ROOM_LIGHT_DIRECTION:
				return ROOM_LIGHT_DIRECTION_EDEFAULT == null ? roomLightDirection != null : !ROOM_LIGHT_DIRECTION_EDEFAULT.equals(roomLightDirection);
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_MULTIPLIER:
				return LIGHT_MULTIPLIER_EDEFAULT == null ? lightMultiplier != null : !LIGHT_MULTIPLIER_EDEFAULT.equals(lightMultiplier);
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_ADDITION:
				return LIGHT_ADDITION_EDEFAULT == null ? lightAddition != null : !LIGHT_ADDITION_EDEFAULT.equals(lightAddition);
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_MINIMUM:
				return LIGHT_MINIMUM_EDEFAULT == null ? lightMinimum != null : !LIGHT_MINIMUM_EDEFAULT.equals(lightMinimum);
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_MAXIMUM:
				return LIGHT_MAXIMUM_EDEFAULT == null ? lightMaximum != null : !LIGHT_MAXIMUM_EDEFAULT.equals(lightMaximum);
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_COLOUR:
				return LIGHT_COLOUR_EDEFAULT == null ? lightColour != null : !LIGHT_COLOUR_EDEFAULT.equals(lightColour);
			case ScenePackage.INTERIOR_MATERIAL__ROOM_BRIGHTNESS:
				return roomBrightness != ROOM_BRIGHTNESS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_VARIATION:
				return lightVariation != LIGHT_VARIATION_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__LIT_BY_DAY:
				return litByDay != LIT_BY_DAY_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__LIT_AT_NIGHT:
				return litAtNight != LIT_AT_NIGHT_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_IMAGE:
				return LIGHT_IMAGE_EDEFAULT == null ? lightImage != null : !LIGHT_IMAGE_EDEFAULT.equals(lightImage);
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_IMAGE_SCALE:
				return lightImageScale != LIGHT_IMAGE_SCALE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__LIGHT_LEVELS:
				return lightLevels != LIGHT_LEVELS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__COLOUR_VARIATION:
				return colourVariation != COLOUR_VARIATION_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__FLICKER:
				return flicker != FLICKER_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__DAYLIGHT:
				return daylight != DAYLIGHT_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__OUTSIDE_WALL:
				return outsideWall != OUTSIDE_WALL_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__FACADE:
				return facade != FACADE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__WALL_COLOUR:
				return WALL_COLOUR_EDEFAULT == null ? wallColour != null : !WALL_COLOUR_EDEFAULT.equals(wallColour);
			case ScenePackage.INTERIOR_MATERIAL__WALL_IMAGE:
				return WALL_IMAGE_EDEFAULT == null ? wallImage != null : !WALL_IMAGE_EDEFAULT.equals(wallImage);
			case ScenePackage.INTERIOR_MATERIAL__WALL_LOCKED:
				return wallLocked != WALL_LOCKED_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__WALL_SCALE:
				return wallScale != WALL_SCALE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__WALL_NORMAL_IMAGE:
				return WALL_NORMAL_IMAGE_EDEFAULT == null ? wallNormalImage != null : !WALL_NORMAL_IMAGE_EDEFAULT.equals(wallNormalImage);
			case ScenePackage.INTERIOR_MATERIAL__DETAIL_IMAGE:
				return DETAIL_IMAGE_EDEFAULT == null ? detailImage != null : !DETAIL_IMAGE_EDEFAULT.equals(detailImage);
			case ScenePackage.INTERIOR_MATERIAL__DETAIL_SCALE:
				return detailScale != DETAIL_SCALE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__DETAIL_DEPTH:
				return detailDepth != DETAIL_DEPTH_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__WALL_ROUGHNESS:
				return wallRoughness != WALL_ROUGHNESS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__WALL_EMISSIVE_IMAGE:
				return WALL_EMISSIVE_IMAGE_EDEFAULT == null ? wallEmissiveImage != null : !WALL_EMISSIVE_IMAGE_EDEFAULT.equals(wallEmissiveImage);
			case ScenePackage.INTERIOR_MATERIAL__WALL_EMISSION:
				return wallEmission != WALL_EMISSION_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__SPECULAR_MAP:
				return specularMap != SPECULAR_MAP_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__SPECULAR_IMAGE:
				return SPECULAR_IMAGE_EDEFAULT == null ? specularImage != null : !SPECULAR_IMAGE_EDEFAULT.equals(specularImage);
			case ScenePackage.INTERIOR_MATERIAL__SPECULAR_MULTIPLIER:
				return specularMultiplier != SPECULAR_MULTIPLIER_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__ROOF_COLOUR:
				return ROOF_COLOUR_EDEFAULT == null ? roofColour != null : !ROOF_COLOUR_EDEFAULT.equals(roofColour);
			case ScenePackage.INTERIOR_MATERIAL__WINDOW_ROUGHNESS:
				return windowRoughness != WINDOW_ROUGHNESS_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__GLASS_DIFFUSE:
				return glassDiffuse != GLASS_DIFFUSE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__GLASS_IMAGE:
				return GLASS_IMAGE_EDEFAULT == null ? glassImage != null : !GLASS_IMAGE_EDEFAULT.equals(glassImage);
			case ScenePackage.INTERIOR_MATERIAL__GLASS_SCALE:
				return glassScale != GLASS_SCALE_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__GLASS_DEPTH:
				return glassDepth != GLASS_DEPTH_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__REFLECTION:
				return reflection != REFLECTION_EDEFAULT;
			case ScenePackage.INTERIOR_MATERIAL__REFLECTION_IMAGE:
				return REFLECTION_IMAGE_EDEFAULT == null ? reflectionImage != null : !REFLECTION_IMAGE_EDEFAULT.equals(reflectionImage);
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
		result.append(" (roomSize: ");
		result.append(roomSize);
		result.append(", roomsFit: ");
		result.append(roomsFit);
		result.append(", roomsKeepSize: ");
		result.append(roomsKeepSize);
		result.append(", roomSeed: ");
		result.append(roomSeed);
		result.append(", interior: ");
		result.append(interior);
		result.append(", rooms: ");
		result.append(rooms);
		result.append(", cornerShade: ");
		result.append(cornerShade);
		result.append(", ceilingImage: ");
		result.append(ceilingImage);
		result.append(", ceilingScale: ");
		result.append(ceilingScale);
		result.append(", floorImage: ");
		result.append(floorImage);
		result.append(", floorScale: ");
		result.append(floorScale);
		result.append(", floorFrames: ");
		result.append(floorFrames);
		result.append(", floorFrameRate: ");
		result.append(floorFrameRate);
		result.append(", floorScrollAcross: ");
		result.append(floorScrollAcross);
		result.append(", floorScrollDown: ");
		result.append(floorScrollDown);
		result.append(", backImage: ");
		result.append(backImage);
		result.append(", backScale: ");
		result.append(backScale);
		result.append(", backAtlas: ");
		result.append(backAtlas);
		result.append(", backColumns: ");
		result.append(backColumns);
		result.append(", backRows: ");
		result.append(backRows);
		result.append(", backPadding: ");
		result.append(backPadding);
		result.append(", backFrameRate: ");
		result.append(backFrameRate);
		result.append(", backScrollAcross: ");
		result.append(backScrollAcross);
		result.append(", backScrollDown: ");
		result.append(backScrollDown);
		result.append(", sideImage: ");
		result.append(sideImage);
		result.append(", sideScale: ");
		result.append(sideScale);
		result.append(", sideAtlas: ");
		result.append(sideAtlas);
		result.append(", sideColumns: ");
		result.append(sideColumns);
		result.append(", sideRows: ");
		result.append(sideRows);
		result.append(", sidePadding: ");
		result.append(sidePadding);
		result.append(", sideFrameRate: ");
		result.append(sideFrameRate);
		result.append(", sideScrollAcross: ");
		result.append(sideScrollAcross);
		result.append(", sideScrollDown: ");
		result.append(sideScrollDown);
		result.append(", variationImage: ");
		result.append(variationImage);
		result.append(", furniture: ");
		result.append(furniture);
		result.append(", furnitureImage: ");
		result.append(furnitureImage);
		result.append(", furnitureColumns: ");
		result.append(furnitureColumns);
		result.append(", furnitureRows: ");
		result.append(furnitureRows);
		result.append(", furnitureDepth: ");
		result.append(furnitureDepth);
		result.append(", blinds: ");
		result.append(blinds);
		result.append(", blindColour: ");
		result.append(blindColour);
		result.append(", roomLightDirection: ");
		result.append(roomLightDirection);
		result.append(", lightMultiplier: ");
		result.append(lightMultiplier);
		result.append(", lightAddition: ");
		result.append(lightAddition);
		result.append(", lightMinimum: ");
		result.append(lightMinimum);
		result.append(", lightMaximum: ");
		result.append(lightMaximum);
		result.append(", lightColour: ");
		result.append(lightColour);
		result.append(", roomBrightness: ");
		result.append(roomBrightness);
		result.append(", lightVariation: ");
		result.append(lightVariation);
		result.append(", litByDay: ");
		result.append(litByDay);
		result.append(", litAtNight: ");
		result.append(litAtNight);
		result.append(", lightImage: ");
		result.append(lightImage);
		result.append(", lightImageScale: ");
		result.append(lightImageScale);
		result.append(", lightLevels: ");
		result.append(lightLevels);
		result.append(", colourVariation: ");
		result.append(colourVariation);
		result.append(", flicker: ");
		result.append(flicker);
		result.append(", daylight: ");
		result.append(daylight);
		result.append(", outsideWall: ");
		result.append(outsideWall);
		result.append(", facade: ");
		result.append(facade);
		result.append(", wallColour: ");
		result.append(wallColour);
		result.append(", wallImage: ");
		result.append(wallImage);
		result.append(", wallLocked: ");
		result.append(wallLocked);
		result.append(", wallScale: ");
		result.append(wallScale);
		result.append(", wallNormalImage: ");
		result.append(wallNormalImage);
		result.append(", detailImage: ");
		result.append(detailImage);
		result.append(", detailScale: ");
		result.append(detailScale);
		result.append(", detailDepth: ");
		result.append(detailDepth);
		result.append(", wallRoughness: ");
		result.append(wallRoughness);
		result.append(", wallEmissiveImage: ");
		result.append(wallEmissiveImage);
		result.append(", wallEmission: ");
		result.append(wallEmission);
		result.append(", specularMap: ");
		result.append(specularMap);
		result.append(", specularImage: ");
		result.append(specularImage);
		result.append(", specularMultiplier: ");
		result.append(specularMultiplier);
		result.append(", roofColour: ");
		result.append(roofColour);
		result.append(", windowRoughness: ");
		result.append(windowRoughness);
		result.append(", glassDiffuse: ");
		result.append(glassDiffuse);
		result.append(", glassImage: ");
		result.append(glassImage);
		result.append(", glassScale: ");
		result.append(glassScale);
		result.append(", glassDepth: ");
		result.append(glassDepth);
		result.append(", reflection: ");
		result.append(reflection);
		result.append(", reflectionImage: ");
		result.append(reflectionImage);
		result.append(')');
		return result.toString();
	}

} // InteriorMaterial
