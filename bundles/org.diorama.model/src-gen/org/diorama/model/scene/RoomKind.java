/**
 */
package org.diorama.model.scene;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

import org.eclipse.emf.common.util.Enumerator;

/**
 * <!-- begin-user-doc -->
 * A representation of the literals of the enumeration '<em><b>Room Kind</b></em>',
 * and utility methods for working with them.
 * <!-- end-user-doc -->
 * @see org.diorama.model.scene.ScenePackage#getRoomKind()
 * @model
 * @generated
 */
public enum RoomKind implements Enumerator {
	/**
	 * The '<em><b>Homes</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #HOMES_VALUE
	 * @generated
	 * @ordered
	 */
	HOMES(0, "homes", "homes"),

	/**
	 * The '<em><b>Offices</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #OFFICES_VALUE
	 * @generated
	 * @ordered
	 */
	OFFICES(1, "offices", "offices"),

	/**
	 * The '<em><b>Shops</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SHOPS_VALUE
	 * @generated
	 * @ordered
	 */
	SHOPS(2, "shops", "shops");

	/**
	 * The '<em><b>Homes</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #HOMES
	 * @model name="homes"
	 * @generated
	 * @ordered
	 */
	public static final int HOMES_VALUE = 0;

	/**
	 * The '<em><b>Offices</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #OFFICES
	 * @model name="offices"
	 * @generated
	 * @ordered
	 */
	public static final int OFFICES_VALUE = 1;

	/**
	 * The '<em><b>Shops</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #SHOPS
	 * @model name="shops"
	 * @generated
	 * @ordered
	 */
	public static final int SHOPS_VALUE = 2;

	/**
	 * An array of all the '<em><b>Room Kind</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private static final RoomKind[] VALUES_ARRAY =
		new RoomKind[] {
			HOMES,
			OFFICES,
			SHOPS,
		};

	/**
	 * A public read-only list of all the '<em><b>Room Kind</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final List<RoomKind> VALUES = Collections.unmodifiableList(Arrays.asList(VALUES_ARRAY));

	/**
	 * Returns the '<em><b>Room Kind</b></em>' literal with the specified literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param literal the literal.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static RoomKind get(String literal) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			RoomKind result = VALUES_ARRAY[i];
			if (result.toString().equals(literal)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Room Kind</b></em>' literal with the specified name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param name the name.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static RoomKind getByName(String name) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			RoomKind result = VALUES_ARRAY[i];
			if (result.getName().equals(name)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Room Kind</b></em>' literal with the specified integer value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the integer value.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static RoomKind get(int value) {
		switch (value) {
			case HOMES_VALUE: return HOMES;
			case OFFICES_VALUE: return OFFICES;
			case SHOPS_VALUE: return SHOPS;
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
	private RoomKind(int value, String name, String literal) {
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
	
} //RoomKind
