"""What is kept between games."""
