"""Every sentence that players read, made from the model."""
