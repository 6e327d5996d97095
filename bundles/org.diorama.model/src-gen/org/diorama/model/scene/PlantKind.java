/**
 */
package org.diorama.model.scene;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

import org.eclipse.emf.common.util.Enumerator;

/**
 * <!-- begin-user-doc -->
 * A representation of the literals of the enumeration '<em><b>Plant Kind</b></em>',
 * and utility methods for working with them.
 * <!-- end-user-doc -->
 * @see org.diorama.model.scene.ScenePackage#getPlantKind()
 * @model
 * @generated
 */
public enum PlantKind implements Enumerator {
	/**
	 * The '<em><b>Conifer</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CONIFER_VALUE
	 * @generated
	 * @ordered
	 */
	CONIFER(0, "conifer", "conifer"),

	/**
	 * The '<em><b>Broadleaf</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #BROADLEAF_VALUE
	 * @generated
	 * @ordered
	 */
	BROADLEAF(1, "broadleaf", "broadleaf"),

	/**
	 * The '<em><b>Bush</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #BUSH_VALUE
	 * @generated
	 * @ordered
	 */
	BUSH(2, "bush", "bush"),

	/**
	 * The '<em><b>Grass</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #GRASS_VALUE
	 * @generated
	 * @ordered
	 */
	GRASS(3, "grass", "grass"),

	/**
	 * The '<em><b>Flowers</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #FLOWERS_VALUE
	 * @generated
	 * @ordered
	 */
	FLOWERS(4, "flowers", "flowers"),

	/**
	 * The '<em><b>Pebble</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #PEBBLE_VALUE
	 * @generated
	 * @ordered
	 */
	PEBBLE(5, "pebble", "pebble");

	/**
	 * The '<em><b>Conifer</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CONIFER
	 * @model name="conifer"
	 * @generated
	 * @ordered
	 */
	public static final int CONIFER_VALUE = 0;

	/**
	 * The '<em><b>Broadleaf</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #BROADLEAF
	 * @model name="broadleaf"
	 * @generated
	 * @ordered
	 */
	public static final int BROADLEAF_VALUE = 1;

	/**
	 * The '<em><b>Bush</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #BUSH
	 * @model name="bush"
	 * @generated
	 * @ordered
	 */
	public static final int BUSH_VALUE = 2;

	/**
	 * The '<em><b>Grass</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #GRASS
	 * @model name="grass"
	 * @generated
	 * @ordered
	 */
	public static final int GRASS_VALUE = 3;

	/**
	 * The '<em><b>Flowers</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #FLOWERS
	 * @model name="flowers"
	 * @generated
	 * @ordered
	 */
	public static final int FLOWERS_VALUE = 4;

	/**
	 * The '<em><b>Pebble</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #PEBBLE
	 * @model name="pebble"
	 * @generated
	 * @ordered
	 */
	public static final int PEBBLE_VALUE = 5;

	/**
	 * An array of all the '<em><b>Plant Kind</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private static final PlantKind[] VALUES_ARRAY =
		new PlantKind[] {
			CONIFER,
			BROADLEAF,
			BUSH,
			GRASS,
			FLOWERS,
			PEBBLE,
		};

	/**
	 * A public read-only list of all the '<em><b>Plant Kind</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final List<PlantKind> VALUES = Collections.unmodifiableList(Arrays.asList(VALUES_ARRAY));

	/**
	 * Returns the '<em><b>Plant Kind</b></em>' literal with the specified literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param literal the literal.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static PlantKind get(String literal) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			PlantKind result = VALUES_ARRAY[i];
			if (result.toString().equals(literal)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Plant Kind</b></em>' literal with the specified name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param name the name.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static PlantKind getByName(String name) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			PlantKind result = VALUES_ARRAY[i];
			if (result.getName().equals(name)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Plant Kind</b></em>' literal with the specified integer value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the integer value.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static PlantKind get(int value) {
		switch (value) {
			case CONIFER_VALUE: return CONIFER;
			case BROADLEAF_VALUE: return BROADLEAF;
			case BUSH_VALUE: return BUSH;
			case GRASS_VALUE: return GRASS;
			case FLOWERS_VALUE: return FLOWERS;
			case PEBBLE_VALUE: return PEBBLE;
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
	private PlantKind(int value, String name, String literal) {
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
	
} //PlantKind
