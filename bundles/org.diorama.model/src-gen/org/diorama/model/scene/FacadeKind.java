/**
 */
package org.diorama.model.scene;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;

import org.eclipse.emf.common.util.Enumerator;

/**
 * <!-- begin-user-doc -->
 * A representation of the literals of the enumeration '<em><b>Facade Kind</b></em>',
 * and utility methods for working with them.
 * <!-- end-user-doc -->
 * @see org.diorama.model.scene.ScenePackage#getFacadeKind()
 * @model
 * @generated
 */
public enum FacadeKind implements Enumerator {
	/**
	 * The '<em><b>Brick</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #BRICK_VALUE
	 * @generated
	 * @ordered
	 */
	BRICK(0, "brick", "brick"),

	/**
	 * The '<em><b>Plaster</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #PLASTER_VALUE
	 * @generated
	 * @ordered
	 */
	PLASTER(1, "plaster", "plaster"),

	/**
	 * The '<em><b>Concrete</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CONCRETE_VALUE
	 * @generated
	 * @ordered
	 */
	CONCRETE(2, "concrete", "concrete"),

	/**
	 * The '<em><b>Glass</b></em>' literal object.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #GLASS_VALUE
	 * @generated
	 * @ordered
	 */
	GLASS(3, "glass", "glass");

	/**
	 * The '<em><b>Brick</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #BRICK
	 * @model name="brick"
	 * @generated
	 * @ordered
	 */
	public static final int BRICK_VALUE = 0;

	/**
	 * The '<em><b>Plaster</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #PLASTER
	 * @model name="plaster"
	 * @generated
	 * @ordered
	 */
	public static final int PLASTER_VALUE = 1;

	/**
	 * The '<em><b>Concrete</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #CONCRETE
	 * @model name="concrete"
	 * @generated
	 * @ordered
	 */
	public static final int CONCRETE_VALUE = 2;

	/**
	 * The '<em><b>Glass</b></em>' literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @see #GLASS
	 * @model name="glass"
	 * @generated
	 * @ordered
	 */
	public static final int GLASS_VALUE = 3;

	/**
	 * An array of all the '<em><b>Facade Kind</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	private static final FacadeKind[] VALUES_ARRAY =
		new FacadeKind[] {
			BRICK,
			PLASTER,
			CONCRETE,
			GLASS,
		};

	/**
	 * A public read-only list of all the '<em><b>Facade Kind</b></em>' enumerators.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @generated
	 */
	public static final List<FacadeKind> VALUES = Collections.unmodifiableList(Arrays.asList(VALUES_ARRAY));

	/**
	 * Returns the '<em><b>Facade Kind</b></em>' literal with the specified literal value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param literal the literal.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static FacadeKind get(String literal) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			FacadeKind result = VALUES_ARRAY[i];
			if (result.toString().equals(literal)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Facade Kind</b></em>' literal with the specified name.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param name the name.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static FacadeKind getByName(String name) {
		for (int i = 0; i < VALUES_ARRAY.length; ++i) {
			FacadeKind result = VALUES_ARRAY[i];
			if (result.getName().equals(name)) {
				return result;
			}
		}
		return null;
	}

	/**
	 * Returns the '<em><b>Facade Kind</b></em>' literal with the specified integer value.
	 * <!-- begin-user-doc -->
	 * <!-- end-user-doc -->
	 * @param value the integer value.
	 * @return the matching enumerator or <code>null</code>.
	 * @generated
	 */
	public static FacadeKind get(int value) {
		switch (value) {
			case BRICK_VALUE: return BRICK;
			case PLASTER_VALUE: return PLASTER;
			case CONCRETE_VALUE: return CONCRETE;
			case GLASS_VALUE: return GLASS;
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
	private FacadeKind(int value, String name, String literal) {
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
	
} //FacadeKind
