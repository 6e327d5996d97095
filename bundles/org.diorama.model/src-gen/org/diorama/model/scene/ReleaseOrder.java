/**
 */
package org.diorama.model.scene;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

import org.eclipse.emf.common.util.Enumerator;

/**
 * <!-- begin-user-doc -->
 * A representation of the literals of the enumeration '<em><b>Release Order</b></em>',
 * and utility methods for working with them.
 * <!-- end-user-doc -->
 * @see org.diorama.model.scene.ScenePackage#getReleaseOrder()
 * @model
 * @generated
 */
public enum ReleaseOrder implements Enumerator {
	/**
	 * The '<em><b>All At Once</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #ALL_AT_ONCE_VALUE
	 * @generated
	 * @ordered
	 */
	ALL_AT_ONCE(0, "allAtOnce", "allAtOnce"),

	/**
	 * The '<em><b>Left To Right</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LEFT_TO_RIGHT_VALUE
	 * @generated
	 * @ordered
	 */
	LEFT_TO_RIGHT(1, "leftToRight", "leftToRight"),

	/**
	 * The '<em><b>Right To Left</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #RIGHT_TO_LEFT_VALUE
	 * @generated
	 * @ordered
	 */
	RIGHT_TO_LEFT(2, "rightToLeft", "rightToLeft"),

	/**
	 * The '<em><b>Top Down</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #TOP_DOWN_VALUE
	 * @generated
	 * @ordered
	 */
	TOP_DOWN(3, "topDown", "topDown"),

	/**
	 * The '<em><b>Bottom Up</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #BOTTOM_UP_VALUE
	 * @generated
	 * @ordered
	 */
	BOTTOM_UP(4, "bottomUp", "bottomUp"),

	/**
	 * The '<em><b>Outwards</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #OUTWARDS_VALUE
	 * @generated
	 * @ordered
	 */
	OUTWARDS(5, "outwards", "outwards"),

	/**
	 * The '<em><b>Random</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #RANDOM_VALUE
	 * @generated
	 * @ordered
	 */
	RANDOM(6, "random", "random");

	/**
	 * The '<em><b>All At Once</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #ALL_AT_ONCE
	 * @model name="allAtOnce"
	 * @generated
	 * @ordered
	 */
	public static final int ALL_AT_ONCE_VALUE = 0;

	/**
	 * The '<em><b>Left To Right</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #LEFT_TO_RIGHT
	 * @model name="leftToRight"
	 * @generated
	 * @ordered
	 */
	public static final int LEFT_TO_RIGHT_VALUE = 1;

	/**
	 * The '<em><b>Right To Left</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #RIGHT_TO_LEFT
	 * @model name="rightToLeft"
	 * @generated
	 * @ordered
	 */
	public static final int RIGHT_TO_LEFT_VALUE = 2;

	/**
	 * The '<em><b>Top Down</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #TOP_DOWN
	 * @model name="topDown"
	 * @generated
	 * @ordered
	 */
	public static final int TOP_DOWN_VALUE = 3;

	/**
	 * The '<em><b>Bottom Up</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #BOTTOM_UP
	 * @model name="bottomUp"
	 * @generated
	 * @ordered
	 */
	public static final int BOTTOM_UP_VALUE = 4;

	/**
	 * The '<em><b>Outwards</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #OUTWARDS
	 * @model name="outwards"
	 * @generated
	 * @ordered
	 */
	public static final int OUTWARDS_VALUE = 5;

	/**
	 * The '<em><b>Random</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #RANDOM
	 * @model name="random"
	 * @generated
	 * @ordered
	 */
	public static final int RANDOM_VALUE = 6;

	/**
	 * An array of all the '<em><b>Release Order</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private static final ReleaseOrder[] VALUES_ARRAY =
		new ReleaseOrder[] {
			ALL_AT_ONCE,
			LEFT_TO_RIGHT,
			RIGHT_TO_LEFT,
			TOP_DOWN,
			BOTTOM_UP,
			OUTWARDS,
			RANDOM,
		};

	/**
	 * A public read-only list of all the '<em><b>Release Order</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final List<ReleaseOrder> VALUES = Collections.unmodifiableList(Arrays.asList(VALUES_ARRAY));

	/**
	 * Returns the '<em><b>Release Order</b></em>' literal with the specified literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param literal the literal.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static ReleaseOrder get(String literal) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			ReleaseOrder result = VALUES_ARRAY[i];
			if (result.toString().equals(literal)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Release Order</b></em>' literal with the specified name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param name the name.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static ReleaseOrder getByName(String name) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			ReleaseOrder result = VALUES_ARRAY[i];
			if (result.getName().equals(name)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Release Order</b></em>' literal with the specified integer value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the integer value.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static ReleaseOrder get(int value) {
		switch (value) {
			case ALL_AT_ONCE_VALUE: return ALL_AT_ONCE;
			case LEFT_TO_RIGHT_VALUE: return LEFT_TO_RIGHT;
			case RIGHT_TO_LEFT_VALUE: return RIGHT_TO_LEFT;
			case TOP_DOWN_VALUE: return TOP_DOWN;
			case BOTTOM_UP_VALUE: return BOTTOM_UP;
			case OUTWARDS_VALUE: return OUTWARDS;
			case RANDOM_VALUE: return RANDOM;
		}
		return null;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private final int value;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private final String name;

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private final String literal;

	/**
	 * Only this class can construct instances.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private ReleaseOrder(int value, String name, String literal) {
		this.value = value;
		this.name = name;
		this.literal = literal;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public int getValue() {
	  return value;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getName() {
	  return name;
	}

	/**
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String getLiteral() {
	  return literal;
	}

	/**
	 * Returns the literal value of the enumerator, which is its string representation.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	@Override
	public String toString() {
		return literal;
	}
	
} //ReleaseOrder
